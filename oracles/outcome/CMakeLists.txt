assay_library(AssayOutcome
  Backend.cpp
  Comparison.cpp
  FindingKind.cpp

  LINK AssaySupport
)
