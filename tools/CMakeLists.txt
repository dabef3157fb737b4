assay_library(AssayDriver
  Driver.cpp

  LINK
  AssayOutcome
  AssayKernels
  AssayPipelines
  AssaySupport
  AssayToolchain
)

assay_executable(mlir-assay Main.cpp LINK AssayDriver)
