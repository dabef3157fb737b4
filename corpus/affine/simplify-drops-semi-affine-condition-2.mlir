// corpus format: 1
// passes: builtin.module(func.func(affine-simplify-structures))
// status: known
// pass: affine-simplify-structures
// kind: leak
// signature: leak/affine-simplify-structures/pass+affine.if
// variant of: simplify-drops-semi-affine-condition
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#set = affine_set<()[s0, s1, s2, s3] : (-(((s0 ceildiv s1) mod s2) mod 3) >= 0, s2 floordiv s3 - 2 >= 0)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    affine.if #set()[%c1, %c1, %c1, %c1] {
      %buffer = memref.alloc() : memref<2x2xi32>
      memref.store %c0_i32, %buffer[%c1, %c1] : memref<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
