// The cases share a translation unit. Those that fail leave the others alone.
// RUN: exits 1 mlir-assay check %s --oracles=emitc --pass-pipeline=planted-signed-add,planted-double-dealloc \
// RUN:   --load-pass-plugin=%assay_libs/AssayPlantedFaults.so | FileCheck %s

// CHECK: undefined-behavior in planted-signed-add: in C, signed integer overflow: {{.*}}, in `int32_t v{{.*}} + v{{.*}};`
func.func private @add(%a: i32, %b: i32) -> i32 {
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}
func.func @main() -> i32 {
  %large = arith.constant 2000000000 : i32
  %sum = func.call @add(%large, %large) : (i32, i32) -> i32
  return %sum : i32
}

// -----

// CHECK: : pass
func.func @main() -> i64 {
  %x = arith.constant -5 : i64
  return %x : i64
}

// -----

// CHECK: double-free in planted-double-dealloc
func.func @main() {
  %m = memref.alloc() : memref<2xi8>
  memref.dealloc %m : memref<2xi8>
  return
}

// -----

// CHECK: inconclusive: {{.*}}no lowering to C: vector<2xi8>
func.func @main() {
  %v = arith.constant dense<1> : vector<2xi8>
  vector.print %v : vector<2xi8>
  return
}

// -----

// CHECK: : pass
func.func @main() -> f32 {
  %x = arith.constant -0.0 : f32
  return %x : f32
}
