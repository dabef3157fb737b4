// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize))
// status: known
// pass: affine-parallelize
// kind: data-race
// signature: data-race/affine-parallelize/pass+affine.for+alias
// wrong on: 16 17 19 20 21 22
// why: Dependence analysis compares SSA values, so accesses to one buffer through two views count as independent.
// report: https://github.com/llvm/llvm-project/pull/197081
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<6xi32>
    %subview = memref.subview %buffer[3] [3] [1] : memref<6xi32> to memref<3xi32, strided<[1], offset: 3>>
    %subview_0 = memref.subview %subview[0] [2] [1] : memref<3xi32, strided<[1], offset: 3>> to memref<2xi32, strided<[1], offset: 3>>
    affine.for %i = 0 to 2 {
      %element = affine.load %subview_0[0] : memref<2xi32, strided<[1], offset: 3>>
      affine.store %element, %subview[%i] : memref<3xi32, strided<[1], offset: 3>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
