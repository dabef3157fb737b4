// RUN: mlir-opt %s -allow-unregistered-dialect -canonicalize
func.func @k() {
  %x = "my.source"() : () -> i32
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  "my.sink"(%sum) : (i32) -> ()
  return
}
