assay_library(AssayOutcome
  Backend.cpp
  Comparison.cpp
  FindingKind.cpp
  Reason.cpp

  LINK AssaySupport
)
