assay_library(AssayCoverage
  BreakpointProbe.cpp
  CounterProbe.cpp
  Coverage.cpp
  Mutator.cpp

  LINK AssaySupport
)
