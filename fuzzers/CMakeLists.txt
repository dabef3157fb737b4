add_subdirectory(coverage)

assay_library(AssayCampaign
  Campaign.cpp
  CampaignFolder.cpp
  CampaignResults.cpp
  Costs.cpp
  Expedition.cpp
  DiscoveryRates.cpp
  Explorer.cpp
  FindingRecord.cpp
  Guide.cpp
  Harness.cpp
  Intake.cpp
  KnownList.cpp
  Narrowing.cpp
  Merge.cpp
  RunLedger.cpp
  SecondOpinion.cpp
  SelfTest.cpp
  StatusDisplay.cpp
  Summary.cpp
  Tally.cpp
  Throttle.cpp
  TriageJob.cpp

  LINK AssayCoverage AssayEmitC AssayExternal AssayGenerators AssayJudge AssayNative AssayReducer
)

add_subdirectory(corpus)
add_subdirectory(report)
add_subdirectory(targets)

set_source_files_properties(SecondOpinion.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
