// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 40
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 6
// signature: miscompile/affine-loop-fusion/pass+affine.for+alias
// wrong on: 21 22
// why: Dependences are tracked per SSA memref, so a write through a view between the two loops does not stop the producer from moving past it.
// report: https://github.com/llvm/llvm-project/issues/218696
// on main: open
// found by: others
func.func @stage(%patch: memref<2xi32>, %mid: memref<6xi32>, %dst: memref<6xi32>) {
  %base = arith.constant 3 : i32
  affine.for %k = 0 to 6 {
    affine.store %base, %mid[%k] : memref<6xi32>
  }
  %window = memref.subview %mid[2] [2] [1] : memref<6xi32> to memref<2xi32, strided<[1], offset: 2>>
  memref.copy %patch, %window : memref<2xi32> to memref<2xi32, strided<[1], offset: 2>>
  affine.for %k = 0 to 6 {
    %v = affine.load %mid[%k] : memref<6xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %dst[%k] : memref<6xi32>
  }
  return
}
func.func @main() {
  %twenty = arith.constant 20 : i32
  %patch = memref.alloca() : memref<2xi32>
  %mid = memref.alloca() : memref<6xi32>
  %dst = memref.alloca() : memref<6xi32>
  linalg.fill ins(%twenty : i32) outs(%patch : memref<2xi32>)
  func.call @stage(%patch, %mid, %dst) : (memref<2xi32>, memref<6xi32>, memref<6xi32>) -> ()
  %v = affine.load %dst[3] : memref<6xi32>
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
