// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 41 17
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 17 41
// signature: miscompile/canonicalize/ForallOpSingleOrZeroIterationDimsFolder+loop-results
// wrong on: 19 20 21 22
// why: Inlining a one-iteration forall lists its results in the order of the insert ops instead of the order of the shared outputs they target.
// report: https://github.com/llvm/llvm-project/issues/222143
// on main: open
// found by: others
func.func @main() {
  %c2 = arith.constant 2 : index
  %blank = arith.constant dense<0> : tensor<3xi32>
  %other = arith.constant dense<5> : tensor<3xi32>
  %p = arith.constant dense<41> : tensor<1xi32>
  %q = arith.constant dense<17> : tensor<1xi32>
  %res:2 = scf.forall (%k) = (2) to (3) step (1) shared_outs(%left = %blank, %right = %other) -> (tensor<3xi32>, tensor<3xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %q into %right[%k] [1] [1] : tensor<1xi32> into tensor<3xi32>
      tensor.parallel_insert_slice %p into %left[%k] [1] [1] : tensor<1xi32> into tensor<3xi32>
    }
  }
  %l = tensor.extract %res#0[%c2] : tensor<3xi32>
  %r = tensor.extract %res#1[%c2] : tensor<3xi32>
  vector.print %l : i32
  vector.print %r : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
