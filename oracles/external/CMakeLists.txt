assay_library(AssayExternal
  ExternalToolchain.cpp
  OptTool.cpp
  Process.cpp
  Releases.cpp
  RunnerBackend.cpp
  RunnerOutput.cpp
  StackDump.cpp

  LINK AssayNative AssayOutcome AssaySupport
)
set_source_files_properties(RunnerBackend.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_MLIR_LIBRARY_DIR="${LLVM_LIBRARY_DIR}")
