assay_library(AssayDriver
  AdoptCommand.cpp
  CheckCommand.cpp
  CompareCommand.cpp
  Driver.cpp
  FuzzCommand.cpp
  GenCommand.cpp
  JudgeFlags.cpp
  MergeCommand.cpp
  MigrateCommand.cpp
  ReduceCommand.cpp
  ReplayCommand.cpp
  ReportCommand.cpp
  RunCommand.cpp

  LINK
  AssayCampaign
  AssayCheck
  AssayReplay
)

set_source_files_properties(Driver.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_VERSION="${PROJECT_VERSION}")

assay_executable(mlir-assay Main.cpp PoisonFreedMemory.cpp LINK AssayDriver)
