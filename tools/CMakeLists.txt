assay_library(AssayDriver
  Driver.cpp
  KernelCheck.cpp

  LINK
  AssayEmitC
  AssayCoverage
  AssayNative
  AssayOutcome
  AssayKernels
  AssayPipelines
  AssayPrograms
  AssaySupport
  AssayToolchain
)

assay_executable(mlir-assay Main.cpp LINK AssayDriver)
