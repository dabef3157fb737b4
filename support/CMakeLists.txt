assay_library(AssaySupport
  Choices.cpp
  ChoiceTree.cpp
  Context.cpp
  Files.cpp
  Fingerprint.cpp
  JSON.cpp
  Nesting.cpp
  Spelling.cpp
  case/CaseFile.cpp
  case/CaseJSON.cpp
  case/CaseReader.cpp
  case/OutdatedSyntax.cpp
  case/Pipeline.cpp
  case/RunLines.cpp
  process/Activity.cpp
  process/Batch.cpp
  process/CrashFrames.cpp
  process/Fiber.cpp
  process/Interrupt.cpp
  process/Process.cpp
  process/Sanitizers.cpp
  process/Worker.cpp
)
if(ASSAY_SANITIZE)
  set_source_files_properties(process/Sanitizers.cpp PROPERTIES
    COMPILE_DEFINITIONS ASSAY_SANITIZE)
endif()
