assay_library(AssayToolchain
  ExternalToolchain.cpp
  LinkedToolchain.cpp
  OptTool.cpp
  Releases.cpp
  StackDump.cpp

  LINK AssayOutcome AssayOutlining AssaySupport
)
