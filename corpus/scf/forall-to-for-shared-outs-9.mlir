// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+linalg.reduce+loop-results+parallel
// variant of: forall-to-for-shared-outs
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1x1x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %result = scf.forall (%i) in (1) shared_outs(%carried = %cst_0) -> (tensor<1x1x1x1xi32>) {
      scf.forall.in_parallel {
      }
    }
    %reduce = linalg.reduce ins(%result : tensor<1x1x1x1xi32>) outs(%cst : tensor<1x1x1xi32>) dimensions = [3] 
      (%in: i32, %init: i32) {
        linalg.yield %c0_i32 : i32
      }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-forall-to-for)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
