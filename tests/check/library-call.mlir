// A call of libm that a pass adds has libm's meaning, for both oracles.

// RUN: mlir-assay check %s --pass-pipeline=convert-math-to-libm --oracles=native
// RUN: mlir-assay check %s --pass-pipeline=convert-math-to-libm --oracles=steps \
// RUN:   | FileCheck %s
// CHECK: 1 pass, 1 value compared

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
