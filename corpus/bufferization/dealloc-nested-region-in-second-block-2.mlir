// corpus format: 1
// passes: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true},ownership-based-buffer-deallocation)
// status: known
// pass: ownership-based-buffer-deallocation
// kind: use-after-free
// signature: use-after-free/ownership-based-buffer-deallocation/pass+branch+scf.for
// variant of: dealloc-nested-region-in-second-block
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %cst) -> (tensor<1x1x1xf32>) {
      scf.yield %cst : tensor<1x1x1xf32>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %element = tensor.extract %result[%c0, %c0, %c0] : tensor<1x1x1xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true},ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
