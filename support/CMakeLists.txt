assay_library(AssaySupport
  Activity.cpp
  Batch.cpp
  CaseFile.cpp
  CaseReader.cpp
  Choices.cpp
  ChoiceTree.cpp
  Context.cpp
  CrashFrames.cpp
  Files.cpp
  Fingerprint.cpp
  Interrupt.cpp
  JSON.cpp
  OutdatedSyntax.cpp
  Nesting.cpp
  Pipeline.cpp
  RunLines.cpp
  Sanitizers.cpp
  Spelling.cpp
  Worker.cpp
)
if(ASSAY_SANITIZE)
  set_source_files_properties(Sanitizers.cpp PROPERTIES
    COMPILE_DEFINITIONS ASSAY_SANITIZE)
endif()
