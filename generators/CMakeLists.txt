add_subdirectory(kernels)
add_subdirectory(mutation)
add_subdirectory(pipelines)
add_subdirectory(schedules)

assay_library(AssayGenerators
  CaseGenerator.cpp
  StandardCatalog.cpp

  LINK AssayMutation AssayPipelines AssayPrograms AssaySchedules
)
add_subdirectory(programs)
