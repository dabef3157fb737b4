assay_library(AssayReducer
  Cost.cpp
  Driver.cpp
  IllFormed.cpp
  Names.cpp
  reductions/AttributeReductions.cpp
  reductions/Editor.cpp
  reductions/ErasingReductions.cpp
  reductions/InliningReductions.cpp
  reductions/InterfaceReductions.cpp
  reductions/NormalizingReductions.cpp
  reductions/OpRole.cpp
  reductions/PipelineReductions.cpp
  reductions/Reduction.cpp
  reductions/ReplacingReductions.cpp
  reductions/ScheduleReductions.cpp
  reductions/Sweep.cpp
  reductions/TypeReductions.cpp

  LINK AssayJudge
)
