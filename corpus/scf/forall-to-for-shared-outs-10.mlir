// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+linalg.unpack+loop-results+parallel
// variant of: forall-to-for-shared-outs
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x1x1x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1x1xi32>
    %result = scf.forall (%i, %j, %k, %l, %m) in (1, 1, 1, 1, 1) shared_outs(%carried = %cst) -> (tensor<1x1x1x2x2xi32>) {
      scf.forall.in_parallel {
      }
    }
    %unpack = linalg.unpack %result inner_dims_pos = [0, 2] inner_tiles = [2, 2] into %cst_0 : tensor<1x1x1x2x2xi32> -> tensor<1x1x1xi32>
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
