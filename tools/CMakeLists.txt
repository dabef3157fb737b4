assay_library(AssayDriver
  Driver.cpp
  KernelCheck.cpp
  RunCommand.cpp

  LINK
  AssayEmitC
  AssayCoverage
  AssayInterpreter
  AssayNative
  AssayOutcome
  AssayKernels
  AssayPipelines
  AssayPrograms
  AssaySupport
  AssayToolchain
)

assay_executable(mlir-assay Main.cpp LINK AssayDriver)
