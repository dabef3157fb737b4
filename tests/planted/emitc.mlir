// The signed addition is in emitc/batch.mlir.
// DEFINE: %{check} = mlir-assay check --oracles=emitc --load-pass-plugin=%assay_libs/AssayPlantedFaults.so
// RUN: split-file %s %t
// RUN: %{check} %t/product.mlir %t/box.mlir --pass-pipeline=
// RUN: exits 1 %{check} %t/product.mlir --pass-pipeline=convert-to-emitc,planted-lost-parentheses \
// RUN:   | grep 'wrong-result in planted-lost-parentheses'
// RUN: exits 1 %{check} %t/box.mlir --pass-pipeline=planted-scalar-result \
// RUN:   | grep 'wrong-result in planted-scalar-result'

//--- product.mlir
func.func private @scaled_sum(%a: i32) -> i32 {
  %sum = arith.addi %a, %a : i32
  %product = arith.muli %sum, %a : i32
  return %product : i32
}
func.func @main() -> i32 {
  %a = arith.constant 3 : i32
  %r = func.call @scaled_sum(%a) : (i32) -> i32
  return %r : i32
}

//--- box.mlir
func.func private @boxed(%x: i32) -> memref<1xi32> {
  %box = memref.alloc() : memref<1xi32>
  %c0 = arith.constant 0 : index
  memref.store %x, %box[%c0] : memref<1xi32>
  return %box : memref<1xi32>
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %old = arith.constant 3 : i32
  %new = arith.constant 4 : i32
  %box = func.call @boxed(%old) : (i32) -> memref<1xi32>
  memref.store %new, %box[%c0] : memref<1xi32>
  %x = memref.load %box[%c0] : memref<1xi32>
  return %x : i32
}
