// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 1
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-fusion/pass+effect-in-loop+loop+step
// wrong on: 19 20 21 22
// why: addAffineForOpDomain leaves out the step when the lower bound is not a constant map, and isSliceValid takes that domain for exact. So the fused slice runs an iteration that the producer skips.
// on main: open
// found by: fuzzing
module {
  memref.global "private" constant @table1 : memref<5xi32> = dense<1>
  func.func @main() {
    %c-5 = arith.constant -5 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<5xi32>
    %buffer_0 = memref.get_global @table1 : memref<5xi32>
    memref.copy %buffer_0, %buffer : memref<5xi32> to memref<5xi32>
    affine.for %i = %c-5 to 0 step 2 {
      affine.store %c0_i32, %buffer[%i + 5] : memref<5xi32>
    }
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[1] : memref<5xi32>
      vector.print %element : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
