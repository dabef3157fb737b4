add_subdirectory(coverage)

assay_library(AssayCampaign
  Campaign.cpp
  CampaignFolder.cpp
  Expedition.cpp
  Explorer.cpp
  FindingRecord.cpp
  Guide.cpp
  Intake.cpp
  KnownList.cpp
  SelfTest.cpp
  StatusDisplay.cpp
  Summary.cpp
  Tally.cpp
  Throttle.cpp
  TriageJob.cpp

  LINK AssayCoverage AssayGenerators AssayJudge AssayReducer
)
