assay_library(AssayReplay
  Adopt.cpp
  CorpusCase.cpp
  CorpusList.cpp
  JUnit.cpp
  Replay.cpp

  LINK AssayReport
)
