assay_library(AssayToolchain
  LinkedToolchain.cpp

  LINK AssaySupport
)
