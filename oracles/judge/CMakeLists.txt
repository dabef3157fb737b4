assay_library(AssayJudge
  Blame.cpp
  Judge.cpp
  JudgeSetup.cpp
  ScheduleCheck.cpp
  Source.cpp
  SourceControl.cpp
  SupervisedJudge.cpp
  Verdict.cpp

  LINK AssayInterpreter AssayOutcome AssayToolchain
)
