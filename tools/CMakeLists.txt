assay_library(AssayDriver
  CheckCommand.cpp
  Driver.cpp
  FuzzCommand.cpp
  GenCommand.cpp
  JudgeFlags.cpp
  KernelCheck.cpp
  ReduceCommand.cpp
  RunCommand.cpp

  LINK
  AssayCampaign
  AssayKernels
)

assay_executable(mlir-assay Main.cpp LINK AssayDriver)
