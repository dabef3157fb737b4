// RUN: mlir-opt %s -allow-unregistered-dialect -canonicalize
%two = arith.constant 2 : i32
%four = arith.addi %two, %two : i32
"my.sink"(%four) : (i32) -> ()
