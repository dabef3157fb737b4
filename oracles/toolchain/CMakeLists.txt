assay_library(AssayToolchain
  ExternalToolchain.cpp
  LinkedToolchain.cpp
  OptTool.cpp
  Releases.cpp
  ScheduleToolchain.cpp
  StackDump.cpp

  LINK AssayOutcome AssayOutlining AssaySupport
)
