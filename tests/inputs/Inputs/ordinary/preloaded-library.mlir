// RUN: mlir-opt %s -transform-preload-library="transform-library-paths=%S/library.txt" -transform-interpreter
func.func @k(%a: i32) -> i32 {
  return %a : i32
}
