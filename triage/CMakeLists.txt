assay_library(AssayTriage
  CommandTest.cpp
  FailureTest.cpp
  Reduce.cpp
  Session.cpp
  Triage.cpp
  blame/Blame.cpp
  blame/EditTrace.cpp
  blame/Functions.cpp
  blame/InnerPipeline.cpp
  blame/MachineCodeBlame.cpp
  blame/PatternBlame.cpp
  blame/PatternWatcher.cpp
  confirm/ArchiveSymbols.cpp
  confirm/Confirm.cpp
  confirm/Frames.cpp
  confirm/Symptom.cpp
  identity/Forms.cpp
  identity/Match.cpp
  identity/Needs.cpp
  identity/Signature.cpp
  report/Diff.cpp
  report/Evidence.cpp
  report/FindingFolder.cpp
  report/LitTest.cpp
  report/Releases.cpp
  report/Report.cpp
  report/ReproScript.cpp
  report/Shell.cpp
  report/StockReplay.cpp
  report/Title.cpp

  LINK AssayEmitC AssayReducer
)
assay_embed(AssayTriage report/repro.sh ../corpus/known-bugs.txt)
set_property(SOURCE confirm/Frames.cpp report/Shell.cpp report/StockReplay.cpp
  APPEND PROPERTY COMPILE_DEFINITIONS
  ASSAY_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}"
  ASSAY_LLVM_LIBRARIES="${LLVM_LIBRARY_DIR}")
