// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 1
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-invariant-code-motion/pass+affine.vector_store+empty-loop+loop+of-index
// variant of: affine-licm-store-from-empty-loop
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : vector<2xindex>
    %buffer = memref.alloc() : memref<2xindex>
    memref.store %c1, %buffer[%c1] : memref<2xindex>
    affine.for %i = 0 to 0 {
      affine.vector_store %cst, %buffer[0] : memref<2xindex>, vector<2xindex>
    }
    %element = memref.load %buffer[%c1] : memref<2xindex>
    vector.print %element : index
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
