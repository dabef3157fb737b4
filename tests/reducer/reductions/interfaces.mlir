// Each reduction alone, under a test that keeps what it should lead to.
// RUN: rm -rf %t && split-file %s %t

//--- drop-block-argument
// RUN: mlir-assay reduce %t/drop-block-argument --reductions=drop-block-argument \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-BLOCK-ARGUMENT
// DROP-BLOCK-ARGUMENT-NOT: muli
// DROP-BLOCK-ARGUMENT: return %c0_i32
func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^exit(%x : i32), ^detour
^detour:
  %p = arith.muli %x, %x : i32
  cf.br ^exit(%p : i32)
^exit(%r: i32):
  return %r : i32
}

//--- drop-function-result
// RUN: mlir-assay reduce %t/drop-function-result --reductions=drop-function-result \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-FUNCTION-RESULT
// DROP-FUNCTION-RESULT: @twice(%x: i32) {
// DROP-FUNCTION-RESULT: call @twice
// DROP-FUNCTION-RESULT-NEXT: vector.print %c6_i32
func.func @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func @main() {
  %a = arith.constant 3 : i32
  %b = call @twice(%a) : (i32) -> i32
  vector.print %b : i32
  return
}

//--- never-returns
// RUN: mlir-assay reduce %t/never-returns --reductions=drop-function-result \
// RUN:   --test "true" | FileCheck %s --check-prefix=NEVER-RETURNS
// NEVER-RETURNS: @f() {
func.func @f() -> (i32, i32) {
  cf.br ^again
^again:
  cf.br ^again
}

//--- return-earlier
// RUN: mlir-assay reduce %t/return-earlier --reductions=return-earlier \
// RUN:   --test "grep -q muli" | FileCheck %s --check-prefix=RETURN-EARLIER
// RETURN-EARLIER: @f(%x: i32) -> i32 {
// RETURN-EARLIER-NEXT: arith.muli
// RETURN-EARLIER-NEXT: return
func.func @f(%x: i32) -> f32 {
  %square = arith.muli %x, %x : i32
  %wide = arith.extsi %square : i32 to i64
  %real = arith.sitofp %wide : i64 to f32
  return %real : f32
}

//--- drop-argument
// RUN: mlir-assay reduce %t/drop-argument --reductions=drop-argument \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-ARGUMENT
// DROP-ARGUMENT: @twice() -> i32
// DROP-ARGUMENT-NEXT: arith.constant 3
// DROP-ARGUMENT: call @twice()
func.func @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func @main() {
  %a = arith.constant 3 : i32
  %b = call @twice(%a) : (i32) -> i32
  vector.print %b : i32
  return
}

//--- drop-iter-arg
// RUN: mlir-assay reduce %t/drop-iter-arg --reductions=drop-iter-arg \
// RUN:   --test "grep -q 'yield %%product'" | FileCheck %s --check-prefix=DROP-ITER-ARG
// DROP-ITER-ARG: iter_args(%carried = %x{{.*}}) -> (f32)
// DROP-ITER-ARG-NEXT: arith.mulf
func.func @f(%x: i32, %y: f32) -> (i32, f32) {
  %r:2 = affine.for %i = 0 to 4 iter_args(%a = %x, %b = %y) -> (i32, f32) {
    %p = arith.muli %a, %a : i32
    %q = arith.mulf %b, %b : f32
    affine.yield %p, %q : i32, f32
  }
  return %r#0, %r#1 : i32, f32
}

//--- drop-while-value
// RUN: mlir-assay reduce %t/drop-while-value --reductions=drop-while-value \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-WHILE-VALUE
// DROP-WHILE-VALUE: scf.while : () -> ()
// DROP-WHILE-VALUE-NEXT: vector.print %x
func.func @f(%c: i1, %x: i32) {
  scf.while (%a = %x) : (i32) -> () {
    vector.print %a : i32
    scf.condition(%c)
  } do {
    scf.yield %x : i32
  }
  return
}

//--- drop-region-result
// RUN: mlir-assay reduce %t/drop-region-result --reductions=drop-region-result \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-REGION-RESULT
// DROP-REGION-RESULT: step (%n) {
// DROP-REGION-RESULT-NEXT: vector.print
// DROP-REGION-RESULT-NOT: scf.reduce.return
func.func @f(%n: index, %x: i32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> i32 {
    vector.print %i : index
    scf.reduce(%x : i32) {
    ^bb0(%a: i32, %b: i32):
      scf.reduce.return %a : i32
    }
  }
  return
}

//--- drop-task-operand
// RUN: mlir-assay reduce %t/drop-task-operand --reductions=drop-task-operand \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-TASK-OPERAND
// DROP-TASK-OPERAND: async.execute {
func.func @f(%t: !async.token) {
  %u = async.execute [%t] {
    async.yield
  }
  async.await %u : !async.token
  return
}

//--- drop-generic-operand
// RUN: mlir-assay reduce %t/drop-generic-operand --reductions=drop-generic-operand \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-GENERIC-OPERAND
// DROP-GENERIC-OPERAND: indexing_maps = [#map], iterator_types = ["parallel"]} outs(
#id = affine_map<(i) -> (i)>
func.func @f(%a: memref<2xi32>, %b: memref<2xi32>) {
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
      ins(%a : memref<2xi32>) outs(%b : memref<2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %out : i32
  }
  return
}

//--- drop-loop-axis
// RUN: mlir-assay reduce %t/drop-loop-axis --reductions=drop-loop-axis \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-LOOP-AXIS
// DROP-LOOP-AXIS: scf.parallel (%i) = (%n) to
func.func @f(%n: index) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
    vector.print %j : index
  }
  return
}
