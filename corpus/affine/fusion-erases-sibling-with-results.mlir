// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/pass+loop+loop-results
// wrong on: 17 19 20 21 22
// why: Sibling fusion erases the loop that it merged away, though its results are still used.
// report: https://github.com/llvm/llvm-project/issues/216464
// on main: open
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1xi32>) -> i32 {
    %result = affine.for %i = 0 to 1 iter_args(%carried = %x) -> (i32) {
      %element = affine.load %buffer[0] : memref<1xi32>
      affine.yield %element : i32
    }
    affine.for %i = 0 to 1 {
      %element = affine.load %buffer[0] : memref<1xi32>
    }
    return %result : i32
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
