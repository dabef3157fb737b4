// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 0
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-invariant-code-motion/pass+empty-loop+loop
// variant of: affine-licm-store-from-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<1x1xi32>
    memref.store %c0_i32, %buffer[%c0, %c0] : memref<1x1xi32>
    affine.for %i = max #map() to 0 {
      %cst = arith.constant dense<1> : vector<1xi32>
      affine.vector_store %cst, %buffer[0, 0] : memref<1x1xi32>, vector<1xi32>
    }
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xi32>
    vector.print %element : i32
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
