assay_library(AssayJudge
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
