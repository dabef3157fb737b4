assay_library(AssayCorpus
  Adopt.cpp
  CorpusCase.cpp
  CorpusList.cpp
  JUnit.cpp
  Replay.cpp

  LINK AssayReport
)
