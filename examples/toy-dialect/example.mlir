// RUN: toy-opt %s --lower-toy
func.func @main() {
  %a = arith.constant 120 : i8
  %b = arith.constant 101 : i8
  %average = toy.average %a, %b : i8
  %distance = toy.distance %b, %a : i8
  vector.print %average : i8
  vector.print %distance : i8
  return
}
