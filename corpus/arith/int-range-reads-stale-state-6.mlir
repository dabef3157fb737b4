// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: invalid-ir
// signature: invalid-ir/int-range-optimizations/elements-literal-type-must-have-static-shape
// intermittent: yes
// variant of: int-range-reads-stale-state
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%tensor: tensor<?x1xi32>, %tensor_0: tensor<?x1xi32>) -> tensor<?x1xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    scf.for %i = %c0 to %c1 step %c1 {
    }
    cf.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %tensor_0 : tensor<?x1xi32>
  ^bb2:  // pred: ^bb0
    return %tensor : tensor<?x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
