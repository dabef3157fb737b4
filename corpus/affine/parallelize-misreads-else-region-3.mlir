// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 0
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-scalrep/pass+conditional+loop
// variant of: parallelize-misreads-else-region
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#set = affine_set<(d0)[s0] : ((s0 floordiv 2) * -2 + 5 >= 0, d0 * 2 - 7 >= 0)>
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1xi32>
    %buffer_0 = memref.alloc() : memref<1x1xi32>
    %c0_i32 = arith.constant 0 : i32
    affine.for %i = 0 to 2 {
      affine.store %c0_i32, %buffer[0] : memref<1xi32>
      affine.if #set(%c0)[%c0] {
      } else {
        %element_1 = affine.load %buffer[0] : memref<1xi32>
        affine.store %element_1, %buffer_0[0, 0] : memref<1x1xi32>
      }
      affine.store %c1_i32, %buffer[0] : memref<1xi32>
    }
    %element = memref.load %buffer_0[%c0, %c0] : memref<1x1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
