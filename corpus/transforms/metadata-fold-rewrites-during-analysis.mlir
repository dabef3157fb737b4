// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+cf.br+cf.cond_br+layout+memref.extract_strided_metadata+memref.reinterpret_cast+rank-0+rank-reducing+strides
// wrong on: 22
// why: ExtractStridedMetadataOp::fold creates constants and rewires its users to them, even in constant propagation's trial fold. The analysis never visits the new constants, so the blocks after them count as dead.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %false = arith.constant false
    %buffer = memref.alloca() : memref<3xi32>
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [0], sizes: [1, 3], strides: [3, 1] : memref<3xi32> to memref<1x3xi32, strided<[3, 1]>>
    %c0 = arith.constant 0 : index
    %extract_strided_metadata, %extract_strided_metadata_0, %extract_strided_metadata_1:2, %extract_strided_metadata_2:2 = memref.extract_strided_metadata %reinterpret_cast : memref<1x3xi32, strided<[3, 1]>> -> memref<i32>, index, index, index, index, index
    %condition = arith.cmpi sge, %extract_strided_metadata_0, %c0 : index
    cf.br ^bb1(%condition : i1)
  ^bb1(%flag: i1):  // pred: ^bb0
    cf.cond_br %false, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    return
  ^bb3:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
