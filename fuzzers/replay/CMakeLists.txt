assay_library(AssayReplay
  Adopt.cpp
  CorpusCase.cpp
  CorpusList.cpp
  Replay.cpp

  LINK AssayReport
)
