// RUN: mlir-assay run %s | FileCheck %s

// A reduction over no dimension ignores its accumulator.
// CHECK: ( ( 1, 2 ) )
func.func @main() {
  %source = arith.constant dense<[[1, 2]]> : vector<1x2xi32>
  %acc = arith.constant dense<5> : vector<1x2xi32>
  %r = vector.multi_reduction <add>, %source, %acc [] : vector<1x2xi32> to vector<1x2xi32>
  vector.print %r : vector<1x2xi32>
  return
}
