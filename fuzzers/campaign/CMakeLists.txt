assay_library(AssayCampaign
  Campaign.cpp
  DiscoveryRates.cpp
  FindingQueue.cpp
  Guide.cpp
  Harness.cpp
  PipelineFuzzer.cpp
  Recheck.cpp
  SelfTest.cpp
  StatusDisplay.cpp
  Throttle.cpp
  ToolchainProbe.cpp
  TriageJob.cpp

  LINK AssayGenerators AssayNative AssayStore
)
