assay_library(AssayKernelCheck
  InputSearch.cpp
  KernelCheck.cpp
  OwnPipeline.cpp

  LINK
  AssayJudge
  AssayKernels
)
