assay_library(AssayOutcome
  FindingKind.cpp

  LINK AssaySupport
)
