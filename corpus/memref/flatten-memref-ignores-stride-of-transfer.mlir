// corpus format: 1
// passes: builtin.module(flatten-memref)
// expected: 2
// status: known
// pass: flatten-memref
// kind: wrong-result
// actual: 1
// signature: miscompile/flatten-memref/MemRefRewritePattern+layout+memref.subview+rank-reducing+strides+vector.transfer_read
// wrong on: 21 22
// why: A transfer along a dimension whose stride is not one is moved to the flat memref, where it takes adjacent elements.
// on main: fixed
// found by: fuzzing
module {
  memref.global "private" constant @__constant_8x9x1xi32 : memref<3x9x1xi32> = dense<[[[0], [1], [2], [3], [4], [5], [6], [7], [8]], [[0], [1], [2], [3], [4], [5], [6], [7], [8]], [[0], [1], [2], [3], [4], [5], [6], [7], [8]]]>
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.get_global @__constant_8x9x1xi32 : memref<3x9x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %buffer_0 = memref.alloca() : memref<vector<3x3xi32>>
    %subview = memref.subview %buffer[0, 0, %c0] [3, 3, 1] [1, 2, 1] : memref<3x9x1xi32> to memref<3x3xi32, strided<[9, 2], offset: ?>>
    %type_cast = vector.type_cast %buffer_0 : memref<vector<3x3xi32>> to memref<3xvector<3xi32>>
    %transfer_read = vector.transfer_read %subview[%c0, %c0], %c0_i32 {in_bounds = [true]} : memref<3x3xi32, strided<[9, 2], offset: ?>>, vector<3xi32>
    memref.store %transfer_read, %type_cast[%c0] : memref<3xvector<3xi32>>
    %element = memref.load %buffer_0[] : memref<vector<3x3xi32>>
    %element_1 = vector.extract %element[0, 1] : i32 from vector<3x3xi32>
    vector.print %element_1 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
