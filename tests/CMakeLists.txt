add_subdirectory(fuzz/Inputs)
add_subdirectory(lint)
add_subdirectory(planted)

find_package(GTest REQUIRED)

if(ASSAY_SANITIZE)
  assay_executable(assay-blame-tests sanitized/BlameTest.cpp
    LINK AssayCampaign GTest::gtest_main)
  # The other tests crash workers on purpose, which this build does not survive.
  add_test(NAME blame COMMAND assay-blame-tests --gtest_brief=1)
  return()
endif()

assay_executable(toy-opt inputs/Inputs/ToyOpt.cpp
  "${PROJECT_SOURCE_DIR}/examples/toy-dialect/LowerToy.cpp")

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS unit/*.cpp)
assay_executable(assay-unit-tests ${unit_tests}
  LINK AssayDriver GTest::gtest_main)
if(TARGET AssayInstrumentedPass)
  add_dependencies(assay-unit-tests AssayInstrumentedPass)
  set_source_files_properties(unit/fuzzers/CoverageTest.cpp PROPERTIES
    COMPILE_DEFINITIONS
    ASSAY_INSTRUMENTED_PASS="$<TARGET_FILE:AssayInstrumentedPass>")
endif()
add_test(NAME unit COMMAND assay-unit-tests --gtest_brief=1)

find_program(ASSAY_PYTHON python3 HINTS /usr/bin REQUIRED)
find_program(ASSAY_LIT NAMES lit llvm-lit REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}")
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit
  COMMAND "${ASSAY_PYTHON}" "${ASSAY_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}")

add_test(NAME properties
  COMMAND "${ASSAY_PYTHON}" -m pytest -q -p no:cacheprovider properties
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/scripts")
set_tests_properties(properties PROPERTIES ENVIRONMENT
  "MLIR_ASSAY=$<TARGET_FILE:mlir-assay>;LLVM_PREFIX=${LLVM_BINARY_DIR}")
