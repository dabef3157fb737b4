// RUN: mlir-opt %s --load-pass-plugin=%assay_libs/AssayOutliningPlugin.so \
// RUN:   --pass-pipeline='builtin.module(assay-outline-async-bodies)' --verify-diagnostics

func.func @scratch_grows(%n: index) {
  %c1 = arith.constant 1 : index
  %token = async.execute {
    scf.for %i = %c1 to %n step %c1 {
      // expected-error @below {{cannot be moved to the start of its task}}
      %scratch = memref.alloca(%i) : memref<?xi32>
    }
    async.yield
  }
  return
}
