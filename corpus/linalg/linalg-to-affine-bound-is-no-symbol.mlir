// corpus format: 1
// passes: builtin.module(convert-linalg-to-affine-loops)
// status: known
// pass: convert-linalg-to-affine-loops
// kind: invalid-ir
// signature: invalid-ir/convert-linalg-to-affine-loops/operand-cannot-be-used-as-a-dimension-id
// wrong on: 16 17 19 20 21 22
// why: A dynamic size becomes the bound of an affine.for without a test that it is a valid affine dimension or symbol there.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2xi32>
    %result = scf.for %i = %c1 to %c1 step %c1 iter_args(%carried = %cst) -> (f32) {
      %buffer_0 = memref.alloca() : memref<2xindex>
      %reshape = memref.reshape %buffer(%buffer_0) : (memref<2xi32>, memref<2xindex>) -> memref<2x?xi32>
      linalg.fill ins(%c0_i32 : i32) outs(%reshape : memref<2x?xi32>)
      %element = memref.load %reshape[%c1, %c1] : memref<2x?xi32>
      %sitofp = arith.sitofp %element : i32 to f32
      scf.yield %sitofp : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
