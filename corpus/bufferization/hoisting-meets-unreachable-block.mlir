// corpus format: 1
// passes: builtin.module(func.func(buffer-hoisting))
// status: known
// pass: buffer-hoisting
// kind: compiler-crash
// signature: compiler-crash/buffer-hoisting/mlir::bufferization::findCommonDominator
// wrong on: 16 17 19 20 21 22
// why: The common dominator of a buffer's uses is sought with an unreachable block, which is not in the dominator tree.
// report: https://github.com/llvm/llvm-project/issues/118445
// found by: fuzzing
func.func @main() {
  %c0_i32 = arith.constant 0 : i32
  cf.br ^bb1
^bb1:
  %buffer = memref.alloc() : memref<1xi32>
  return
^unreachable:
  affine.store %c0_i32, %buffer[0] : memref<1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-hoisting))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
