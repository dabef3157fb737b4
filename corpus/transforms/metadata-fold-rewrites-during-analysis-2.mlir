// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: wrong-result
// actual: 1
// signature: miscompile/dataflow/pass+memref.extract_strided_metadata+rank-0+scf.if+scf.parallel
// variant of: metadata-fold-rewrites-during-analysis
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %false = arith.constant false
    %buffer = memref.alloca() : memref<1x1xf32>
    memref.store %cst_0, %buffer[%c0, %c0] : memref<1x1xf32>
    scf.parallel (%i) = (%c0) to (%c1) step (%c1) {
      memref.store %cst, %buffer[%c0, %i] : memref<1x1xf32>
      scf.reduce 
    }
    %extract_strided_metadata, %extract_strided_metadata_1, %extract_strided_metadata_2:2, %extract_strided_metadata_3:2 = memref.extract_strided_metadata %buffer : memref<1x1xf32> -> memref<f32>, index, index, index, index, index
    %result = scf.if %false -> (i1) {
      %condition = arith.cmpi sle, %c0, %extract_strided_metadata_2#0 : index
      scf.yield %condition : i1
    } else {
      scf.yield %false : i1
    }
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xf32>
    vector.print %element : f32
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
