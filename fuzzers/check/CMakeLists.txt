assay_library(AssayCheck
  CheckChunks.cpp
  CheckFiles.cpp
  CheckReport.cpp

  LINK
  AssayKernelCheck
  AssayReport
)
