assay_library(AssayDriver
  Driver.cpp

  LINK
  AssaySupport
)

assay_executable(mlir-assay Main.cpp LINK AssayDriver)
