// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll))
// status: known
// pass: affine-loop-unroll
// kind: invalid-ir
// signature: invalid-ir/affine-loop-unroll/no-affine-dimension-or-symbol
// wrong on: 16 17 19 20 21 22
// why: The cleanup loop is given the main loop's results by replacing every use of the initial values, even as operands of its bounds.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
module {
  memref.global "private" @global0 : memref<1x1xi32> = dense<0>
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.get_global @global0 : memref<1x1xi32>
    affine.for %i = 0 to 1 {
      %result = affine.for %j = 0 to #map(%i) iter_args(%carried = %i) -> (index) {
        linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<1x1xi32>)
        affine.yield %c0 : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
