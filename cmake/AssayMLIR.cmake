# Finds MLIR and describes it as the target AssayMLIR. The installed package
# runs this file too, so a downstream project links MLIR the same way.

set(ASSAY_MLIR_MAJOR 22)

if(NOT MLIR_DIR)
  find_program(ASSAY_LLVM_CONFIG NAMES llvm-config-${ASSAY_MLIR_MAJOR} llvm-config)
  if(ASSAY_LLVM_CONFIG)
    execute_process(COMMAND "${ASSAY_LLVM_CONFIG}" --prefix
      OUTPUT_VARIABLE llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND CMAKE_PREFIX_PATH "${llvm_prefix}")
  endif()
elseif(NOT EXISTS "${MLIR_DIR}/MLIRConfig.cmake")
  # CMake would go on to another MLIR without a word.
  message(FATAL_ERROR "MLIR_DIR is '${MLIR_DIR}', which holds no "
    "MLIRConfig.cmake. It is usually PREFIX/lib/cmake/mlir.")
endif()
find_package(MLIR CONFIG)
if(NOT MLIR_FOUND)
  message(FATAL_ERROR "MLIR ${ASSAY_MLIR_MAJOR} was not found. Install it "
    "(ci/install does on Debian), or pass -DMLIR_DIR=PREFIX/lib/cmake/mlir.")
endif()

if(NOT LLVM_VERSION_MAJOR EQUAL ASSAY_MLIR_MAJOR)
  message(FATAL_ERROR
    "mlir-assay links MLIR ${ASSAY_MLIR_MAJOR}, but ${MLIR_DIR} holds MLIR "
    "${LLVM_PACKAGE_VERSION}. Build against ${ASSAY_MLIR_MAJOR}, then put the "
    "other release under test with 'mlir-assay fuzz --opt PATH/TO/mlir-opt'.")
endif()

option(ASSAY_STATIC_MLIR "Link MLIR's own libraries even if there is a libMLIR" OFF)

if(TARGET AssayMLIR)
  return()
endif()
add_library(AssayMLIR INTERFACE IMPORTED GLOBAL)
target_include_directories(AssayMLIR SYSTEM INTERFACE
  ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})

if(TARGET MLIR AND TARGET LLVM AND NOT ASSAY_STATIC_MLIR)
  target_link_libraries(AssayMLIR INTERFACE MLIR LLVM)
  if(TARGET MLIRExecutionEngineShared)
    target_link_libraries(AssayMLIR INTERFACE MLIRExecutionEngineShared)
  endif()
  return()
endif()

if(LLVM_LINK_LLVM_DYLIB)
  set(llvm_libraries LLVM)
else()
  llvm_map_components_to_libnames(llvm_libraries
    ${LLVM_NATIVE_ARCH} Coroutines Demangle OrcJIT Passes)
endif()
# A second copy of MLIR would have its own registries, so a plugin links none,
# and takes its symbols from the program that loads it.
set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
foreach(library
    MLIRBuiltinToLLVMIRTranslation MLIRBytecodeWriter MLIRExecutionEngineUtils
    MLIRLLVMToLLVMIRTranslation MLIROptLib MLIRParser MLIRPluginsLib
    MLIRRegisterAllDialects MLIRRegisterAllExtensions MLIRRegisterAllPasses
    MLIRTargetCpp MLIRTargetLLVMIRExport ${llvm_libraries})
  target_link_libraries(AssayMLIR INTERFACE "$<${is_program}:${library}>")
endforeach()
target_link_options(AssayMLIR INTERFACE "$<${is_program}:-rdynamic>")
