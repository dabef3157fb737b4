// Each reduction alone, under a test that keeps what it should lead to.
// RUN: rm -rf %t && split-file %s %t

//--- replace-with-value
// RUN: mlir-assay reduce %t/replace-with-value --reductions=replace-with-value \
// RUN:   --test "true" | FileCheck %s --check-prefix=REPLACE-WITH-VALUE
// REPLACE-WITH-VALUE: @main
// REPLACE-WITH-VALUE-NEXT: arith.constant 9
// REPLACE-WITH-VALUE-NEXT: vector.print
func.func @main() {
  %a = arith.constant 3 : i32
  %b = arith.muli %a, %a : i32
  vector.print %b : i32
  return
}

//--- observe-earlier
// RUN: mlir-assay reduce %t/observe-earlier --reductions=observe-earlier \
// RUN:   --test "true" | FileCheck %s --check-prefix=OBSERVE-EARLIER
// OBSERVE-EARLIER: %product = arith.muli
// OBSERVE-EARLIER-NEXT: vector.print %product
func.func @main() {
  %a = arith.constant 3 : i32
  %b = arith.muli %a, %a : i32
  %c = arith.sitofp %b : i32 to f32
  vector.print %c : f32
  return
}

//--- observe-index
// RUN: mlir-assay reduce %t/observe-index --reductions=observe-index \
// RUN:   --test "true" | FileCheck %s --check-prefix=OBSERVE-INDEX
// OBSERVE-INDEX: @f
// OBSERVE-INDEX-NEXT: vector.print %n
// OBSERVE-INDEX-NEXT: return
func.func @f(%x: i32, %buffer: memref<2xi32>, %i: index) {
  memref.store %x, %buffer[%i] : memref<2xi32>
  return
}

//--- replace-with-operand
// RUN: mlir-assay reduce %t/replace-with-operand --reductions=replace-with-operand \
// RUN:   --test "true" | FileCheck %s --check-prefix=REPLACE-WITH-OPERAND
// REPLACE-WITH-OPERAND: @f
// REPLACE-WITH-OPERAND-NEXT: return %x
func.func @f(%x: i32) -> i32 {
  %a = arith.extsi %x : i32 to i64
  %b = arith.trunci %a : i64 to i32
  return %b : i32
}

//--- replace-with-placeholder
// RUN: mlir-assay reduce %t/replace-with-placeholder --reductions=replace-with-placeholder \
// RUN:   --test "true" | FileCheck %s --check-prefix=REPLACE-WITH-PLACEHOLDER
// REPLACE-WITH-PLACEHOLDER: @f
// REPLACE-WITH-PLACEHOLDER-NEXT: arith.constant dense<0.0
func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
  %a = math.exp %x : tensor<2xf32>
  return %a : tensor<2xf32>
}

//--- replace-with-argument
// RUN: mlir-assay reduce %t/replace-with-argument --reductions=replace-with-argument \
// RUN:   --test "grep -q absi" | FileCheck %s --check-prefix=REPLACE-WITH-ARGUMENT
// REPLACE-WITH-ARGUMENT: @kernel(%x: i32)
// REPLACE-WITH-ARGUMENT-NEXT: math.absi %x
// REPLACE-WITH-ARGUMENT: @main
// REPLACE-WITH-ARGUMENT-NEXT: arith.constant 2
func.func @main() {
  %a = arith.constant 7 : i32
  %b = arith.divsi %a, %a : i32
  %c = arith.shli %b, %b : i32
  %d = math.absi %c : i32
  vector.print %d : i32
  return
}

//--- observe-element
// RUN: mlir-assay reduce %t/observe-element --reductions=observe-element \
// RUN:   --test "true" | FileCheck %s --check-prefix=OBSERVE-ELEMENT
// OBSERVE-ELEMENT-NOT: printMemref
// OBSERVE-ELEMENT: tensor.extract
// OBSERVE-ELEMENT-NEXT: vector.print
func.func private @printMemrefI32(tensor<*xi32>)
func.func @main() {
  %t = arith.constant dense<[1, 2]> : tensor<2xi32>
  %u = tensor.cast %t : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%u) : (tensor<*xi32>) -> ()
  return
}

//--- reuse-value
// RUN: mlir-assay reduce %t/reuse-value --reductions=reuse-value \
// RUN:   --test "grep -q muli" | FileCheck %s --check-prefix=REUSE-VALUE
// REUSE-VALUE: arith.muli %c7_i32, %c7_i32 :
func.func @main() {
  %a = arith.constant 7 : i32
  %b = arith.constant 7 : i32
  %c = arith.muli %a, %b : i32
  vector.print %c : i32
  return
}
