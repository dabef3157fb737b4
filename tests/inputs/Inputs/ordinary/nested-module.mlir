// RUN: mlir-opt %s -canonicalize
module @outer {
  module @inner {
    func.func @k(%a: i32) -> i32 {
      %r = arith.xori %a, %a : i32
      return %r : i32
    }
  }
}
