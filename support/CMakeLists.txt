assay_library(AssaySupport
  CaseFile.cpp
  Choices.cpp
  Context.cpp
  Files.cpp
  Pipeline.cpp
)
