assay_library(AssayOutcome
  Comparison.cpp
  FindingKind.cpp

  LINK AssaySupport
)
