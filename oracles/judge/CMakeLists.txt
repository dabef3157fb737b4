assay_library(AssayJudge
  Blame.cpp
  Judge.cpp
  JudgeSetup.cpp
  ScheduleCheck.cpp
  ReferenceLowering.cpp
  Source.cpp
  SourceControl.cpp
  SupervisedJudge.cpp
  Verdict.cpp

  LINK AssayInterpreter AssayLowering AssayOutcome AssayToolchain
)
