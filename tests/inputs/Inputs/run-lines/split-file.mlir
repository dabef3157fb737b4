// RUN: split-file %s %t
// RUN: mlir-opt %t/a.mlir -canonicalize > /dev/null
//--- a.mlir
func.func @f(%x: index) -> index {
  %a = arith.index_cast %x : index to i8
  %b = arith.index_cast %a : i8 to index
  return %b : index
}
func.func @main() {
  %c = arith.constant 300 : index
  %r = call @f(%c) : (index) -> index
  vector.print %r : index
  return
}
