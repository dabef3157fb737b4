// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion{maximal=true}))
// expected: 1
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-fusion/pass+affine.for+loop+maximal
// wrong on: 16 17 19 20 21 22
// why: The producer is run in each iteration of the consumer, and overwrites what the consumer has stored since.
// report: https://github.com/llvm/llvm-project/pull/196604
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<2xindex>
    %c1 = arith.constant 1 : index
    affine.for %i = 0 to 1 {
      affine.store %c0, %buffer[0] : memref<2xindex>
    }
    affine.for %i = 0 to 2 {
      %element_0 = affine.load %buffer[%i] : memref<2xindex>
      %sum = arith.addi %element_0, %c1 : index
      affine.store %sum, %buffer[%i] : memref<2xindex>
    }
    %element = memref.load %buffer[%c0] : memref<2xindex>
    vector.print %element : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion{maximal=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
