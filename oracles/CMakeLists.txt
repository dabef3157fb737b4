add_subdirectory(outcome)
add_subdirectory(toolchain)
add_subdirectory(judge)
