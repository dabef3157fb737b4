add_subdirectory(kernels)
add_subdirectory(pipelines)

assay_library(AssayGenerators
  CaseGenerator.cpp

  LINK AssayPipelines AssayPrograms
)
add_subdirectory(programs)
