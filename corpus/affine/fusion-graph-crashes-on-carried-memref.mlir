// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// status: known
// pass: affine-loop-fusion
// kind: compiler-crash
// signature: compiler-crash/affine-loop-fusion/addNodeToMDG
// variant of: fusion-erases-sibling-with-results
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %false = arith.constant false
    %buffer = memref.alloca() : memref<1xi32>
    %result:2 = affine.for %i = 0 to 1 iter_args(%carried = %false, %carried_0 = %buffer) -> (i1, memref<1xi32>) {
      %result_1 = affine.for %j = 0 to 1 iter_args(%carried_2 = %carried_0) -> (memref<1xi32>) {
        %element_3 = affine.load %carried_0[0] : memref<1xi32>
        affine.yield %carried_0 : memref<1xi32>
      }
      affine.for %j = 0 to 1 {
        %element_2 = affine.load %carried_0[0] : memref<1xi32>
      }
      %element = memref.load %result_1[%i] : memref<1xi32>
      %trunci = arith.trunci %element : i32 to i1
      affine.yield %trunci, %buffer : i1, memref<1xi32>
    }
    affine.for %i = 0 to 1 {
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
