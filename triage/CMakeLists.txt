assay_library(AssayTriage
  CommandTest.cpp
  FailureTest.cpp
  Triage.cpp
  blame/PatternBlame.cpp
  identity/EssentialOp.cpp
  identity/Hazard.cpp
  identity/OpClass.cpp
  identity/OpFamily.cpp
  identity/PassTraits.cpp
  identity/Signature.cpp
  identity/Signer.cpp
  report/Diff.cpp
  report/Evidence.cpp
  report/Report.cpp
  report/ReproScript.cpp
  report/Shell.cpp

  LINK AssayEmitC AssayReducer
)
