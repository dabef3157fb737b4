// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 1
// signature: miscompile/canonicalize/SimplifyAffineOp+map-division+map-sum
// variant of: affine-fold-misjudges-remainder
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2x2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2x2xi32>)
    affine.for %i = 1 to 3 {
      affine.store %c1_i32, %buffer[%i - 1, (%i mod 2) ceildiv 2] : memref<2x2xi32>
    }
    %element = memref.load %buffer[%c1, %c1] : memref<2x2xi32>
    vector.print %element : i32
    return
  }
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
