cmake_minimum_required(VERSION 3.20)
# MLIR's package needs C among the languages.
project(MLIRAssay VERSION 0.1.0 LANGUAGES C CXX)

option(ASSAY_BUILD_TESTS "Build the tests and the examples" ON)
option(ASSAY_WERROR "Treat compiler warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(AssayMLIR)
include(AssayTargets)

add_subdirectory(support)
add_subdirectory(generators)
add_subdirectory(oracles)
add_subdirectory(reducer)
add_subdirectory(triage)
add_subdirectory(fuzzers)
add_subdirectory(tools)
include(AssayInstall)

if(ASSAY_BUILD_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
