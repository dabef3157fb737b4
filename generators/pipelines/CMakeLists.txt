assay_library(AssayPipelines
  BufferRows.cpp
  CatalogFile.cpp
  ControlRows.cpp
  DrawPipeline.cpp
  PassCatalog.cpp
  Preconditions.cpp
  ProgramFeatures.cpp
  RowBuilder.cpp
  ScalarRows.cpp
  ScheduleContract.cpp
  TargetRows.cpp
  TensorRows.cpp

  LINK
  AssaySupport
)
