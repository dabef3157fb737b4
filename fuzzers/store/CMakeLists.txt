assay_library(AssayStore
  CampaignFolder.cpp
  CampaignResults.cpp
  Costs.cpp
  FindingFolder.cpp
  FindingRecord.cpp
  KnownList.cpp
  Merge.cpp
  RunLedger.cpp
  Summary.cpp
  Tally.cpp

  LINK AssayCoverage AssayTriage
)
