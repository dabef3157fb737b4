# Makes lib/AssayTestPasses.so of the test passes and test dialects of MLIR, if
# it was installed with them. No header declares the functions that register
# them, so their names are read from the libraries.

file(GLOB archives "${LLVM_LIBRARY_DIR}/libMLIR*Test*.a")
if(NOT archives OR NOT TARGET MLIR OR ASSAY_STATIC_MLIR OR ASSAY_SANITIZE)
  return()
endif()
if(NOT archives STREQUAL ASSAY_TEST_ARCHIVES)
  execute_process(COMMAND "${CMAKE_NM}" -gC --defined-only ${archives}
    COMMAND grep -E " T (mlir::|mlir::test::|test::)register[A-Za-z0-9]*\\((mlir::DialectRegistry&)?\\)$"
    OUTPUT_VARIABLE symbols ERROR_QUIET)
  string(REGEX MATCHALL "[a-z:]+::register[^\n]*" functions "${symbols}")
  set(ASSAY_TEST_ARCHIVES "${archives}" CACHE INTERNAL "")
  set(ASSAY_TEST_FUNCTIONS "${functions}" CACHE INTERNAL "")
endif()

foreach(function ${ASSAY_TEST_FUNCTIONS})
  string(REGEX MATCH "(.*)::(register.*)\\((.*)\\)" parts "${function}")
  string(APPEND declarations
    "namespace ${CMAKE_MATCH_1} { void ${CMAKE_MATCH_2}(${CMAKE_MATCH_3}); }\n")
  if(CMAKE_MATCH_3)
    string(APPEND calls "  ${CMAKE_MATCH_1}::${CMAKE_MATCH_2}(*registry);\n")
  else()
    string(APPEND calls "  ${CMAKE_MATCH_1}::${CMAKE_MATCH_2}();\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT TestPasses.cpp @ONLY CONTENT [[
#include "mlir/Tools/Plugins/DialectPlugin.h"
@declarations@
static void registerAll(mlir::DialectRegistry *registry) {
@calls@}
extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "AssayTestPasses", "1", registerAll};
}
]])
string(REPLACE ";" "," group "${archives}")
assay_plugin(AssayTestPasses "${CMAKE_CURRENT_BINARY_DIR}/TestPasses.cpp"
  LINK "-Wl,--start-group,${group},--end-group")
list(APPEND own_plugins AssayTestPasses)
