# Compiler settings, the precompiled header, and the functions that declare
# this project's libraries, programs and plugins.

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# -fPIC for programs too, so that every target can share one precompiled header.
add_compile_options(-fPIC -fno-semantic-interposition -fno-exceptions
  -fvisibility-inlines-hidden -Wall -Wextra -Wno-unused-parameter
  -Wno-missing-field-initializers)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()
if(ASSAY_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # A timestamp in the precompiled header would defeat ccache.
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()

include(AssaySanitize)

find_program(ASSAY_CCACHE ccache)
if(ASSAY_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env
    "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_DEPEND=1 CCACHE_INODECACHE=1
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    "${ASSAY_CCACHE}")
endif()

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/Precompiled.cpp" CONTENT "")
add_library(AssayPrecompiled OBJECT "${PROJECT_BINARY_DIR}/Precompiled.cpp")
target_link_libraries(AssayPrecompiled PRIVATE AssayMLIR)
target_precompile_headers(AssayPrecompiled PRIVATE
  <llvm/ADT/TypeSwitch.h>
  <llvm/Support/CommandLine.h>
  <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>
  <mlir/Dialect/Affine/IR/AffineOps.h>
  <mlir/Dialect/Arith/IR/Arith.h>
  <mlir/Dialect/Async/IR/Async.h>
  <mlir/Dialect/Bufferization/IR/Bufferization.h>
  <mlir/Dialect/ControlFlow/IR/ControlFlowOps.h>
  <mlir/Dialect/Func/IR/FuncOps.h>
  <mlir/Dialect/Index/IR/IndexOps.h>
  <mlir/Dialect/LLVMIR/LLVMDialect.h>
  <mlir/Dialect/Linalg/IR/Linalg.h>
  <mlir/Dialect/Math/IR/Math.h>
  <mlir/Dialect/MemRef/IR/MemRef.h>
  <mlir/Dialect/SCF/IR/SCF.h>
  <mlir/Dialect/Tensor/IR/Tensor.h>
  <mlir/Dialect/UB/IR/UBOps.h>
  <mlir/Dialect/Vector/IR/VectorOps.h>
  <mlir/IR/BuiltinOps.h>
  <mlir/IR/IRMapping.h>
  <mlir/Pass/Pass.h>
  <mlir/Pass/PassManager.h>)

function(assay_configure_target name)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_precompile_headers(${name} REUSE_FROM AssayPrecompiled)
endfunction()

# assay_library(Name sources... [LINK libraries...])
function(assay_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
  add_library(${name} STATIC ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC ${arg_LINK} AssayMLIR)
  set_property(GLOBAL APPEND PROPERTY ASSAY_LIBRARIES ${name})
  assay_configure_target(${name})
endfunction()

# assay_embed(target files...) makes the text of each file a string literal of
# the target's sources: `#include "repro.sh.inc"` for a file named repro.sh.
function(assay_embed target)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
  foreach(path ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    get_filename_component(name "${path}" NAME)
    file(READ "${path}" text)
    file(CONFIGURE OUTPUT "${folder}/${name}.inc"
      CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  endforeach()
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()

# assay_executable(name sources... [LINK libraries...])
function(assay_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${arg_LINK} AssayMLIR)
  assay_configure_target(${name})
endfunction()

# assay_plugin(Name sources... [LINK libraries...]) makes lib/Name.so, for
# --load-pass-plugin and --load-dialect-plugin.
function(assay_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
  add_library(${name} MODULE ${arg_UNPARSED_ARGUMENTS})
  set_target_properties(${name} PROPERTIES PREFIX "" DEFINE_SYMBOL "")
  target_link_libraries(${name} PRIVATE ${arg_LINK} AssayMLIR)
  assay_configure_target(${name})
endfunction()
