assay_library(AssayToolchain
  ExternalToolchain.cpp
  LinkedToolchain.cpp
  OptTool.cpp
  OwnLibraries.cpp
  ProbeCache.cpp
  Releases.cpp
  ScheduleToolchain.cpp
  StackDump.cpp

  LINK AssayOutcome AssayOutlining AssaySupport
)

# This plugin links no MLIR. It takes all from the tool that loads it, or fails
# to load.
add_library(AssayServer MODULE ServerPlugin.cpp ../../support/Fingerprint.cpp)
set_target_properties(AssayServer PROPERTIES PREFIX "" DEFINE_SYMBOL "")
target_include_directories(AssayServer SYSTEM PRIVATE
  ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_link_options(AssayServer PRIVATE LINKER:-z,now)
assay_configure_target(AssayServer)
if(NOT ASSAY_SANITIZE)
  set(own_plugins AssayServer)
endif()

include(TestPasses.cmake)

set(folder lib/mlir-assay)
set_source_files_properties(OwnLibraries.cpp PROPERTIES COMPILE_DEFINITIONS
  "ASSAY_LIBRARY_FOLDER=\"${folder}\";ASSAY_INSTALL_PREFIX=\"${CMAKE_INSTALL_PREFIX}\"")
if(own_plugins)
  add_dependencies(AssayToolchain ${own_plugins})
  set_target_properties(${own_plugins} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS ${own_plugins} LIBRARY DESTINATION ${folder})
endif()
