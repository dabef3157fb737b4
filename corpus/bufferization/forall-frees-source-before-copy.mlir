// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 7 7 7 7 0 1 2 3
// status: fixed
// pass: one-shot-bufferize
// kind: use-after-free
// wrong on: 16
// why: The source of parallel_insert_slice is freed ahead of the copy that the terminator becomes. Release 16 spells the ops scf.foreach_thread and scf.foreach_thread.perform_concurrently.
// report: https://reviews.llvm.org/D148408
// on main: fixed
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %seven = arith.constant 7 : i64
  %a = bufferization.alloc_tensor() : tensor<1xi64>
  %src = linalg.fill ins(%seven : i64) outs(%a : tensor<1xi64>) -> tensor<1xi64>
  %b = bufferization.alloc_tensor() : tensor<4xi64>
  %dst = linalg.fill ins(%seven : i64) outs(%b : tensor<4xi64>) -> tensor<4xi64>
  %r = scf.forall (%i) in (%c4) shared_outs(%o = %dst) -> tensor<4xi64> {
    %v = arith.index_cast %i : index to i64
    %t = tensor.insert %v into %src[%c0] : tensor<1xi64>
    %old = tensor.extract %src[%c0] : tensor<1xi64>
    vector.print %old : i64
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %o[%i][1][1] : tensor<1xi64> into tensor<4xi64>
    }
  }
  scf.for %i = %c0 to %c4 step %c1 {
    %x = tensor.extract %r[%i] : tensor<4xi64>
    vector.print %x : i64
  }
  return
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
