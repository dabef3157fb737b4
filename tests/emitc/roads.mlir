// Route 0 is C; the others also take C++, expressions and variables at the top.
// RUN: for route in 0 1 2 3 4 5; do \
// RUN:   mlir-assay check %s --oracles=emitc --pass-pipeline= --route $route || exit 1; done

// RUN: exits 2 env CC=no-such-compiler mlir-assay check %s --oracles=emitc --pass-pipeline= 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISSING
// MISSING: no C compiler: CC names 'no-such-compiler', which is not a program

// A compiler that does not work is never a finding.
// RUN: exits 3 env CC=false mlir-assay check %s --oracles=emitc --pass-pipeline= \
// RUN:   | FileCheck %s --check-prefix=BROKEN
// BROKEN: inconclusive: {{.*}}the C compiler does not work, or lacks the sanitizers

// A heap buffer that is passed on and freed, and a callee after its caller.
func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<2x3xi32>
  func.call @"fill.it"(%m) : (memref<2x3xi32>) -> ()
  %x = memref.load %m[%c1, %c1] : memref<2x3xi32>
  memref.dealloc %m : memref<2x3xi32>
  vector.print %c1 : index
  return %x : i32
}
func.func private @"fill.it"(%m: memref<2x3xi32>) {
  %largest = arith.constant 2147483647 : i32
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %n = arith.index_cast %j : index to i32
      %wrapped = arith.addi %largest, %n : i32
      affine.store %wrapped, %m[%i, %j] : memref<2x3xi32>
    }
  }
  return
}

// -----

// External calls, floats, branches, and names that C has taken.
func.func private @register(i8, f64) -> i8
func.func private @free(%x: f32) -> f32 {
  %y = math.absf %x : f32
  return %y : f32
}
func.func @main() {
  %byte = arith.constant -7 : i8
  %third = arith.constant -0.333333343 : f32
  %real = func.call @free(%third) : (f32) -> f32
  %wide = arith.extf %real : f32 to f64
  %zero = func.call @register(%byte, %wide) : (i8, f64) -> i8
  %less = arith.cmpi slt, %byte, %zero : i8
  cf.cond_br %less, ^print(%byte : i8), ^print(%zero : i8)
^print(%x: i8):
  vector.print %x : i8
  vector.print %less : i1
  vector.print %real : f32
  return
}
