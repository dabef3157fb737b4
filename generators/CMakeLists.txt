add_subdirectory(pipelines)
