// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule
func.func @main() {
  %one = arith.constant 1 : i32
  vector.print %one : i32
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
