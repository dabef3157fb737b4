assay_library(AssayEmitC
  CompileJobs.cpp
  Compiler.cpp
  EmitCBackend.cpp
  PlanForC.cpp
  Translate.cpp

  LINK AssayLowering AssayOutcome
)
