// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+division+dynamic+empty-loop+parallel+tensor.pad
// wrong on: 17 19 20 21 22
// why: tensor.pad is declared pure whatever its region holds, so a division by zero in it is hoisted out of a loop that never runs.
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %empty = tensor.empty(%c1) : tensor<3x?xi32>
    scf.forall (%i) in (0) {
      %pad = tensor.pad %empty low[0, 0] high[1, 0] {
      ^bb0(%n: index, %n_0: index):
        %ceildivsi = arith.ceildivsi %c0_i32, %c0_i32 : i32
        tensor.yield %ceildivsi : i32
      } : tensor<3x?xi32> to tensor<4x?xi32>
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
