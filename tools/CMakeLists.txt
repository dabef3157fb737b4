assay_library(AssayDriver
  AdoptCommand.cpp
  CheckCommand.cpp
  CompareCommand.cpp
  Driver.cpp
  FuzzCommand.cpp
  GenCommand.cpp
  JudgeFlags.cpp
  KernelCheck.cpp
  MergeCommand.cpp
  ReduceCommand.cpp
  ReplayCommand.cpp
  ReportCommand.cpp
  RunCommand.cpp

  LINK
  AssayCampaign
  AssayCorpus
  AssayKernels
)

assay_executable(mlir-assay Main.cpp LINK AssayDriver)
