assay_library(AssayCampaign
  Campaign.cpp
  DiscoveryRates.cpp
  FindingQueue.cpp
  Guide.cpp
  Harness.cpp
  PipelineFuzzer.cpp
  ProgramJob.cpp
  SelfTest.cpp
  StatusDisplay.cpp
  StockReplay.cpp
  Throttle.cpp
  ToolchainProbe.cpp
  TriageJob.cpp

  LINK AssayGenerators AssayNative AssayStore
)
set_source_files_properties(StockReplay.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
