assay_library(AssayLowering
  OpInventory.cpp
  Planner.cpp
  References.cpp
  ToLoops.cpp

  LINK AssaySupport
)
