assay_library(AssayEmitC
  Batch.cpp
  Compiler.cpp
  EmitCBackend.cpp
  RoadToC.cpp
  Translate.cpp

  LINK AssayLowering AssayOutcome
)
