assay_library(AssayCampaign
  Baseline.cpp
  BaselineSampler.cpp
  Campaign.cpp
  CoverageLog.cpp
  FindingQueue.cpp
  Harness.cpp
  MutantFuzzer.cpp
  PipelineFuzzer.cpp
  Recheck.cpp
  SelfTest.cpp
  StatusDisplay.cpp
  Throttle.cpp
  ToolchainProbe.cpp
  TriageJob.cpp

  LINK AssayGenerators AssayKernelCheck AssayNative AssayStore
)
set_source_files_properties(Harness.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
