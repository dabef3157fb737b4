// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 1
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 2
// signature: miscompile/affine-loop-fusion/pass+effect-in-loop+loop
// wrong on: 16 17 19 20 21 22
// why: A slice of a loop is run again in the other loop while the first is kept, though the first has overwritten what the slice reads.
// report: https://github.com/llvm/llvm-project/issues/210490
// on main: open
// found by: fuzzing
module {
  memref.global "private" @global0 : memref<2x2xi32> = dense<0>
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.get_global @global0 : memref<2x2xi32>
    affine.for %i = 0 to 2 {
      %element = affine.load %buffer[0, 0] : memref<2x2xi32>
      %sum = arith.addi %element, %c1_i32 : i32
      affine.store %sum, %buffer[0, %i] : memref<2x2xi32>
    }
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[0, 0] : memref<2x2xi32>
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
