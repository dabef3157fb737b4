assay_library(AssaySchedules
  DrawSchedule.cpp
  OtherRows.cpp
  PatternRows.cpp
  StructuredDuties.cpp
  StructuredRows.cpp
  TilingRows.cpp
  TransformDraft.cpp

  LINK
  AssayPipelines
)
