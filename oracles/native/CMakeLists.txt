assay_library(AssayNative
  AsyncRuntime.cpp
  Boundary.cpp
  Heap.cpp
  Instrument.cpp
  Jit.cpp
  Libraries.cpp
  NativeBackend.cpp
  Observe.cpp
  PlanForLLVM.cpp
  Run.cpp
  RunnerBackend.cpp
  RunnerOutput.cpp
  Sandbox.cpp
  Simplify.cpp
  StockRuntime.cpp

  LINK AssayLowering AssayOutcome AssayOutlining AssayToolchain
  ${CMAKE_DL_LIBS}
)
set_source_files_properties(Libraries.cpp RunnerBackend.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_MLIR_LIBRARY_DIR="${LLVM_LIBRARY_DIR}")
if(ASSAY_SANITIZE)
  # Frames that ASan keeps off the stack would outlive a fiber that is dropped.
  target_compile_options(AssayNative PRIVATE
    -fsanitize-address-use-after-return=never)
endif()
