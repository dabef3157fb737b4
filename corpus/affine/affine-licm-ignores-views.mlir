// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 2 3
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 2 2
// signature: miscompile/affine-loop-invariant-code-motion/pass+alias+effect-in-loop+loop
// wrong on: 16 17 19 20 21 22
// why: A load counts as invariant if no store in the loop uses the same SSA value, though one writes its buffer through another view.
// report: https://github.com/llvm/llvm-project/pull/116469
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<2xi32>
    memref.store %c1_i32, %buffer[%c0] : memref<2xi32>
    %subview = memref.subview %buffer[0] [2] [1] : memref<2xi32> to memref<2xi32, strided<[1]>>
    affine.for %i = 0 to 2 {
      %element = affine.load %subview[0] : memref<2xi32, strided<[1]>>
      %sum = arith.addi %c1_i32, %element : i32
      vector.print %sum : i32
      affine.store %sum, %buffer[0] : memref<2xi32>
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
