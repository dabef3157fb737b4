assay_library(AssayTriage
  CommandTest.cpp
  FailureTest.cpp
  Reduce.cpp
  Session.cpp
  Triage.cpp
  blame/Blame.cpp
  blame/InnerPipeline.cpp
  blame/MachineCodeBlame.cpp
  blame/PatternBlame.cpp
  confirm/Confirm.cpp
  confirm/Symptom.cpp
  identity/EssentialOp.cpp
  identity/Hazard.cpp
  identity/LoopForm.cpp
  identity/OpClass.cpp
  identity/OpFamily.cpp
  identity/PassTraits.cpp
  identity/Signature.cpp
  report/Diff.cpp
  report/Evidence.cpp
  report/FindingFolder.cpp
  report/Report.cpp
  report/ReproScript.cpp
  report/Shell.cpp
  report/StockReplay.cpp

  LINK AssayEmitC AssayReducer
)
assay_embed(AssayTriage report/repro.sh)
set_property(SOURCE report/StockReplay.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS ASSAY_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
