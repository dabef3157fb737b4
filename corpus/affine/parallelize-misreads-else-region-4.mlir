// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 0
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-scalrep/pass+conditional
// variant of: parallelize-misreads-else-region
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#set = affine_set<()[s0, s1, s2] : (s0 floordiv 8 + s1 mod 5 - 1 == 0, -(s2 floordiv 3) - 1 == 0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    affine.store %c1_i32, %buffer[0, 0] : memref<1x1xi32>
    affine.if #set()[%c0, %c0, %c0] {
    } else {
      affine.store %c0_i32, %buffer[0, 0] : memref<1x1xi32>
    }
    %element = affine.load %buffer[0, 0] : memref<1x1xi32>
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
