// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 1 2
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/pass+task
// contested: 'async.execute' has no BufferizableOpInterface, so One-Shot Bufferize may not be meant for tensors that a task captures
// wrong on: 19 20 21 22
// why: hasReadAfterWriteInterference orders a read in async.execute before a later write by dominance alone, so the write is done in place while the task may still run.
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %old = tensor.from_elements %one : tensor<1xi32>
  %token, %result = async.execute -> !async.value<i32> {
    %element = tensor.extract %old[%c0] : tensor<1xi32>
    async.yield %element : i32
  }
  %new = tensor.insert %two into %old[%c0] : tensor<1xi32>
  %before = async.await %result : !async.value<i32>
  %after = tensor.extract %new[%c0] : tensor<1xi32>
  vector.print %before : i32
  vector.print %after : i32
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
