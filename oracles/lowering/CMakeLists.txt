assay_library(AssayLowering
  OpInventory.cpp
  Planner.cpp
  ToLoops.cpp

  LINK AssaySupport
)
