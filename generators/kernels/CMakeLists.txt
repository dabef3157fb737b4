assay_library(AssayKernels
  KernelCaller.cpp
  KernelInputs.cpp

  LINK
  AssaySupport
)
