// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: wrong-result
// signature: miscompile/dataflow/pass+memref.extract_strided_metadata+rank-0+vector.from_elements+vector.to_elements
// variant of: metadata-fold-rewrites-during-analysis
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%n: index, %n_0: index) -> vector<1x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2x2xi32>
    %cst = arith.constant dense<0> : vector<2xi32>
    vector.print %n : index
    %extract_strided_metadata, %extract_strided_metadata_1, %extract_strided_metadata_2:2, %extract_strided_metadata_3:2 = memref.extract_strided_metadata %buffer : memref<2x2xi32> -> memref<i32>, index, index, index, index, index
    %create_mask = vector.create_mask %extract_strided_metadata_1, %n_0 : vector<2x1xi1>
    %mask = vector.mask %create_mask { vector.yield %cst : vector<2xi32> } : vector<2x1xi1> -> vector<2xi32>
    %to_elements:2 = vector.to_elements %mask : vector<2xi32>
    %from_elements = vector.from_elements %c0_i32, %to_elements#0 : vector<1x2xi32>
    return %from_elements : vector<1x2xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = call @f1(%c0, %c0) : (index, index) -> vector<1x2xi32>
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
