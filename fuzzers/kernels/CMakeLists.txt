assay_library(AssayKernelCheck
  InputSearch.cpp
  KernelCheck.cpp
  OwnPipeline.cpp
  ReadChunks.cpp

  LINK
  AssayJudge
  AssayKernels
)
