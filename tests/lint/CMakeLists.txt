# Only ci/lint needs this, and Clang's headers with it.
assay_plugin(AssayTidyScope OwnCodeOnly.cpp)
set_target_properties(AssayTidyScope PROPERTIES EXCLUDE_FROM_ALL ON)
