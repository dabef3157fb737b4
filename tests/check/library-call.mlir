// The interpreter cannot follow a call that a pass adds; machine code can.

// RUN: mlir-assay check %s --pass-pipeline=convert-math-to-libm
// RUN: exits 3 mlir-assay check %s --pass-pipeline=convert-math-to-libm --oracles=steps \
// RUN:   | FileCheck %s
// CHECK: a pass has added a call of @tanf

func.func @tangent(%x: f32) {
  %y = math.tan %x : f32
  vector.print %y : f32
  return
}

func.func @main() {
  %one = arith.constant 1.0 : f32
  call @tangent(%one) : (f32) -> ()
  return
}
