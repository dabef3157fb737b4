// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: runtime-hang
// signature: miscompile/int-range-optimizations/MaterializeKnownConstantValues+scf.while
// variant of: metadata-fold-rewrites-during-analysis
// wrong on: 16 17 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.while (%carried = %c0) : (index) -> () {
      %condition = arith.cmpi ne, %carried, %c1 : index
      scf.condition(%condition)
    } do {
      %buffer = memref.alloca() : memref<1xi32>
      %extract_strided_metadata, %extract_strided_metadata_0, %extract_strided_metadata_1, %extract_strided_metadata_2 = memref.extract_strided_metadata %buffer : memref<1xi32> -> memref<i32>, index, index, index
      %true = arith.constant true
      cf.assert %true, ""
      scf.yield %extract_strided_metadata_2 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
