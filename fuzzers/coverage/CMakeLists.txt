assay_library(AssayCoverage
  BreakpointProbe.cpp
  CounterProbe.cpp
  Coverage.cpp
  CoverageFile.cpp
  Mutator.cpp

  LINK AssaySupport
)
