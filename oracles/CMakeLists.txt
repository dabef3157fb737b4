add_subdirectory(outcome)
add_subdirectory(toolchain)
