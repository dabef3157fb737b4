// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+arith.addui_extended+division+empty-loop+loop-results+parallel
// variant of: licm-hoists-floordivsi
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = affine.parallel (%i, %j, %k) = (0, 0, 0) to (0, 0, 0) reduce ("ori") -> (i32) {
      %remui = arith.remui %c0, %c0 : index
      %addui_extended, %addui_extended_0 = arith.addui_extended %remui, %remui : index, i1
      %extui = arith.extui %addui_extended_0 : i1 to i32
      affine.yield %extui : i32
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
