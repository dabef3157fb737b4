assay_library(AssayToolchain
  LinkedToolchain.cpp

  LINK AssayOutlining AssaySupport
)
