// corpus format: 1
// passes: builtin.module(scf-for-loop-range-folding)
// status: known
// pass: scf-for-loop-range-folding
// kind: undefined-behavior
// signature: miscompile/scf-for-loop-range-folding/pass+alias+empty-loop+layout+loop-results+nest+of-index+scf.for+step
// variant of: range-folding-non-positive-factor
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) -> index {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<4xindex>
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [2], sizes: [4, 1], strides: [%n, 1] : memref<4xindex> to memref<4x1xindex, strided<[?, 1], offset: 2>>
    %subview = memref.subview %reinterpret_cast[1, 0] [3, 1] [1, 2] : memref<4x1xindex, strided<[?, 1], offset: 2>> to memref<3x1xindex, strided<[?, 2], offset: ?>>
    %result = scf.for %i = %n to %n step %n iter_args(%carried = %subview) -> (memref<3x1xindex, strided<[?, 2], offset: ?>>) {
      %product = arith.muli %i, %c0 : index
      %result_0 = scf.for %j = %c0 to %product step %n iter_args(%carried_1 = %carried) -> (memref<3x1xindex, strided<[?, 2], offset: ?>>) {
        scf.yield %subview : memref<3x1xindex, strided<[?, 2], offset: ?>>
      }
      scf.yield %result_0 : memref<3x1xindex, strided<[?, 2], offset: ?>>
    }
    %element = memref.load %result[%c0, %c0] : memref<3x1xindex, strided<[?, 2], offset: ?>>
    return %element : index
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %result = call @f0(%c1) : (index) -> index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
