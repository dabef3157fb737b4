// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 14
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 24
// signature: miscompile/affine-loop-fusion/pass+affine.for+effect-in-loop
// wrong on: 19 20 21 22
// why: Producer-consumer fusion overlooks that the consumer overwrites an element which later producer iterations still read.
// report: https://github.com/llvm/llvm-project/issues/212032
// on main: open
// found by: others
func.func @stage(%data: memref<5xi32>, %tmp: memref<5xi32>) {
  %ten = arith.constant 10 : i32
  affine.for %k = 0 to 5 {
    %head = affine.load %data[0] : memref<5xi32>
    %v = arith.addi %head, %ten : i32
    affine.store %v, %tmp[%k] : memref<5xi32>
  }
  affine.for %k = 0 to 5 {
    %v = affine.load %tmp[%k] : memref<5xi32>
    affine.store %v, %data[%k] : memref<5xi32>
  }
  return
}
func.func @main() {
  %four = arith.constant 4 : i32
  %data = memref.alloca() : memref<5xi32>
  %tmp = memref.alloca() : memref<5xi32>
  linalg.fill ins(%four : i32) outs(%data : memref<5xi32>)
  func.call @stage(%data, %tmp) : (memref<5xi32>, memref<5xi32>) -> ()
  %v = affine.load %data[4] : memref<5xi32>
  vector.print %v : i32
  return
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
