// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 0
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-invariant-code-motion/pass+empty-loop+loop+loop-results+nest+scf.while
// variant of: affine-licm-ignores-views
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %false = arith.constant false
    %buffer = memref.alloc() : memref<1xf32>
    affine.for %i = 0 to 1 {
      affine.store %cst, %buffer[%i] : memref<1xf32>
      %result = scf.while : () -> memref<1xf32> {
        scf.condition(%false) %buffer : memref<1xf32>
      } do {
      ^bb0(%carried: memref<1xf32>):
        scf.yield
      }
      affine.store %cst_0, %result[0] : memref<1xf32>
    }
    %element = memref.load %buffer[%c0] : memref<1xf32>
    vector.print %element : f32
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
