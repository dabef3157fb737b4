// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 0 0 0
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 0 1 1
// signature: miscompile/affine-loop-invariant-code-motion/pass+effect-in-loop+loop+loop-results+nest
// variant of: affine-licm-store-from-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1xi32>
    memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
    %result = affine.for %i = 0 to 3 iter_args(%carried = %c1_i32) -> (i32) {
      %element = affine.load %buffer[0] : memref<1xi32>
      affine.for %j = 0 to #map(%i) {
        vector.print %carried : i32
        affine.store %carried, %buffer[0] : memref<1xi32>
      }
      affine.yield %element : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
