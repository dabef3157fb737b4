// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+loop-results+scf.forall
// contested: 'scf.forall' applies its inserts in an unspecified order, so one that reads a shared output may be allowed to see another's write
// wrong on: 16 17 19 20 21 22
// why: ParallelInsertSliceOpInterface::resolveConflicts never inserts a copy. A shared output is thus written in place although a later parallel_insert_slice has its old elements as source.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cst_0 = arith.constant dense<1> : tensor<1xi32>
    %result:2 = scf.forall (%i) in (1) shared_outs(%carried = %cst, %carried_1 = %cst) -> (tensor<1xi32>, tensor<1xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst_0 into %carried[%i] [1] [1] : tensor<1xi32> into tensor<1xi32>
        tensor.parallel_insert_slice %carried into %carried_1[%i] [1] [1] : tensor<1xi32> into tensor<1xi32>
      }
    }
    %element = tensor.extract %result#1[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
