// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 1
// status: known
// pass: affine-data-copy-generate
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-data-copy-generate/foreign-access
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 22
// found by: fuzzing
#set = affine_set<(d0)[s0] : (d0 * 8 - 7 >= 0, -(-(d0 mod 8) + s0 * 4) + 5 == 0)>
module {
  memref.global "private" constant @table2 : memref<2x2xi32> = dense<[[0, 1], [2, 3]]>
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<2x2xi32>
    %buffer_0 = memref.get_global @table2 : memref<2x2xi32>
    memref.copy %buffer_0, %buffer : memref<2x2xi32> to memref<2x2xi32>
    affine.for %i = 0 to 1 {
      affine.if #set(%i)[%c0] {
        linalg.map ins(%buffer, %buffer : memref<2x2xi32>, memref<2x2xi32>) outs(%buffer_0 : memref<2x2xi32>)
          (%in: i32, %in_2: i32, %init: i32) {
            linalg.yield %c0_i32 : i32
          }
      } else {
      }
      %element_1 = affine.load %buffer[0, 1] : memref<2x2xi32>
      affine.store %element_1, %buffer[0, 0] : memref<2x2xi32>
    }
    %element = memref.load %buffer[%c0, %c0] : memref<2x2xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
