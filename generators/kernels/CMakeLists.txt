assay_library(AssayKernels
  Caller.cpp
  InputSpace.cpp
  Kernels.cpp
  ValueSource.cpp

  LINK
  AssaySupport
)
