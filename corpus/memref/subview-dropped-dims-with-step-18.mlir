// corpus format: 1
// passes: builtin.module(func.func(canonicalize))
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/constifyIndexValues
// variant of: subview-dropped-dims-with-step
// wrong on: 17 19 21 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<3x1x3xindex>) {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %subview = memref.subview %buffer[%c0, 0, 0] [1, 1, %c0] [1, 2, 1] : memref<3x1x3xindex> to memref<1x?xindex, strided<[3, 1], offset: ?>>
    %extract_strided_metadata, %extract_strided_metadata_0, %extract_strided_metadata_1:2, %extract_strided_metadata_2:2 = memref.extract_strided_metadata %subview : memref<1x?xindex, strided<[3, 1], offset: ?>> -> memref<index>, index, index, index, index, index
    %result = scf.if %false -> (i1) {
      %condition = arith.cmpi sle, %extract_strided_metadata_0, %extract_strided_metadata_1#1 : index
      scf.yield %condition : i1
    } else {
      scf.yield %false : i1
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
