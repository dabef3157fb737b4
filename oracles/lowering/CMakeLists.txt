assay_library(AssayLowering
  Census.cpp
  Planner.cpp
  ToLoops.cpp

  LINK AssaySupport
)
