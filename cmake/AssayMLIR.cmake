# Finds MLIR and describes it as the target AssayMLIR.

set(ASSAY_MLIR_MAJOR 22)

if(NOT MLIR_DIR)
  find_program(ASSAY_LLVM_CONFIG NAMES llvm-config-${ASSAY_MLIR_MAJOR} llvm-config)
  if(ASSAY_LLVM_CONFIG)
    execute_process(COMMAND "${ASSAY_LLVM_CONFIG}" --prefix
      OUTPUT_VARIABLE llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND CMAKE_PREFIX_PATH "${llvm_prefix}")
  endif()
endif()
find_package(MLIR REQUIRED CONFIG)

if(NOT LLVM_VERSION_MAJOR EQUAL ASSAY_MLIR_MAJOR)
  message(FATAL_ERROR
    "mlir-assay links MLIR ${ASSAY_MLIR_MAJOR}, but ${MLIR_DIR} holds MLIR "
    "${LLVM_PACKAGE_VERSION}. Build against ${ASSAY_MLIR_MAJOR}, then put the "
    "other release under test with 'mlir-assay fuzz --opt PATH/TO/mlir-opt'.")
endif()

add_library(AssayMLIR INTERFACE)
target_include_directories(AssayMLIR SYSTEM INTERFACE
  ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_link_libraries(AssayMLIR INTERFACE MLIR LLVM)
if(TARGET MLIRExecutionEngineShared)
  target_link_libraries(AssayMLIR INTERFACE MLIRExecutionEngineShared)
endif()
