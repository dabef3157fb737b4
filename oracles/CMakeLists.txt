add_subdirectory(outcome)
