add_subdirectory(coverage)

assay_library(AssayCampaign
  Campaign.cpp
  CampaignFolder.cpp
  Explorer.cpp
  FindingRecord.cpp
  Intake.cpp
  KnownList.cpp
  StatusDisplay.cpp
  Summary.cpp
  Tally.cpp
  Throttle.cpp
  TriageJob.cpp

  LINK AssayCoverage AssayGenerators AssayJudge AssayReducer
)
