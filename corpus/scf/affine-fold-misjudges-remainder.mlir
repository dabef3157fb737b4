// corpus format: 1
// passes: builtin.module(scf-for-to-while)
// expected: 1
// status: known
// pass: scf-for-to-while
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/fold-of-affine.for+map-division+nest
// wrong on: 17 19 20 21 22
// why: Asked for the lower bound of a mod, getBoundForAffineExpr takes the dividend's lower bound for its upper bound too. It thus misses that the dividend passes a multiple of the modulus.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> ((d0 * 2) mod 3)>
module {
  func.func @main() {
    %c5 = arith.constant 5 : index
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<6x4xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<6x4xi32>)
    affine.for %i = 1 to 7 {
      affine.for %j = #map(%i) to 1 {
        affine.store %c1_i32, %buffer[%i - 1, %i mod 4] : memref<6x4xi32>
      }
    }
    %element = memref.load %buffer[%c5, %c2] : memref<6x4xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-to-while)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
