// The documentation of one-shot-bufferize rules out recursive functions.

// RUN: exits 3 mlir-assay check %s \
// RUN:   --pass-pipeline='one-shot-bufferize{bufferize-function-boundaries}' \
// RUN:   | FileCheck %s
// CHECK: 'func.func' is recursive
func.func private @again(%more: i1, %t: tensor<1xi32>) -> tensor<1xi32> {
  %false = arith.constant false
  %r = scf.if %more -> tensor<1xi32> {
    %inner = func.call @again(%false, %t) : (i1, tensor<1xi32>) -> tensor<1xi32>
    scf.yield %inner : tensor<1xi32>
  } else {
    scf.yield %t : tensor<1xi32>
  }
  %fixed = arith.constant dense<1> : tensor<1xi32>
  return %fixed : tensor<1xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %true = arith.constant true
  %t = arith.constant dense<7> : tensor<1xi32>
  %r = func.call @again(%true, %t) : (i1, tensor<1xi32>) -> tensor<1xi32>
  %written = tensor.insert %zero into %r[%c0] : tensor<1xi32>
  return
}
