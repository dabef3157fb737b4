// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 12
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/cannot-return-array-type
// wrong on: 21 22
// why: A returned memref<1xi32> becomes an array, which a C function cannot return.
// report: https://github.com/llvm/llvm-project/pull/198604
// on main: fixed https://github.com/llvm/llvm-project/pull/198583
// found by: others
func.func private @boxed(%x: i32) -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<1xi32>
  memref.store %x, %m[%c0] : memref<1xi32>
  return %m : memref<1xi32>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %six = arith.constant 6 : i32
  %m = func.call @boxed(%six) : (i32) -> memref<1xi32>
  %v = memref.load %m[%c0] : memref<1xi32>
  %twice = arith.addi %v, %v : i32
  memref.store %twice, %m[%c0] : memref<1xi32>
  %w = memref.load %m[%c0] : memref<1xi32>
  vector.print %w : i32
  memref.dealloc %m : memref<1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
