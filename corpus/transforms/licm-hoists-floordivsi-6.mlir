// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+division+empty-loop+linalg.generic+loop
// variant of: licm-hoists-floordivsi
// wrong on: 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    scf.for %i = %c1 to %c0 step %c1 {
      %filled = linalg.fill ins(%c0_i32 : i32) outs(%cst : tensor<1x1xi32>) -> tensor<1x1xi32>
      %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%filled : tensor<1x1xi32>) {
      ^bb0(%out: i32):
        %remui = arith.remui %c0_i32, %c0_i32 : i32
        linalg.yield %remui : i32
      } -> tensor<1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
