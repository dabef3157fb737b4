// Each reduction alone, under a test that keeps what it should lead to.
// RUN: rm -rf %t && split-file %s %t

//--- erase-dead-code
// RUN: mlir-assay reduce %t/erase-dead-code --reductions=erase-dead-code \
// RUN:   --test "true" | FileCheck %s --check-prefix=ERASE-DEAD-CODE
// ERASE-DEAD-CODE: arith.constant 3
// ERASE-DEAD-CODE-NEXT: vector.print
// ERASE-DEAD-CODE-NEXT: return
func.func @main() {
  %a = arith.constant 3 : i32
  %dead = arith.muli %a, %a : i32
  %m = memref.alloc() : memref<i32>
  memref.store %a, %m[] : memref<i32>
  memref.dealloc %m : memref<i32>
  vector.print %a : i32
  return
}

//--- drop-observation
// RUN: mlir-assay reduce %t/drop-observation --reductions=drop-observation \
// RUN:   --test "grep -q 'print.*i64'" | FileCheck %s --check-prefix=DROP-OBSERVATION
// DROP-OBSERVATION: @main
// DROP-OBSERVATION-NEXT: arith.constant 4
// DROP-OBSERVATION-NEXT: vector.print
// DROP-OBSERVATION-NEXT: return
func.func @main() {
  %a = arith.constant 3 : i32
  %b = arith.constant 4 : i64
  vector.print %a : i32
  vector.print %b : i64
  return
}

//--- erase-function
// RUN: mlir-assay reduce %t/erase-function --reductions=erase-function \
// RUN:   --test "grep -q print" | FileCheck %s --check-prefix=ERASE-FUNCTION
// ERASE-FUNCTION-NOT: @twice
// ERASE-FUNCTION: arith.constant 6
// ERASE-FUNCTION-NEXT: vector.print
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

//--- erase-statement
// RUN: mlir-assay reduce %t/erase-statement --reductions=erase-statement \
// RUN:   --test "grep -q 'print %%element'" | FileCheck %s --check-prefix=ERASE-STATEMENT
// ERASE-STATEMENT: memref.alloca
// ERASE-STATEMENT-NEXT: memref.store
// ERASE-STATEMENT-NEXT: memref.load
func.func @main() {
  %a = arith.constant 3 : i32
  %m = memref.alloca() : memref<i32>
  memref.store %a, %m[] : memref<i32>
  memref.store %a, %m[] : memref<i32>
  %v = memref.load %m[] : memref<i32>
  vector.print %v : i32
  return
}

//--- erase-with-users
// RUN: mlir-assay reduce %t/erase-with-users --reductions=erase-with-users \
// RUN:   --test "true" | FileCheck %s --check-prefix=ERASE-WITH-USERS
// ERASE-WITH-USERS: arith.constant 3
// ERASE-WITH-USERS-NEXT: vector.print
// ERASE-WITH-USERS-NEXT: return
func.func @main() {
  %a = arith.constant 3 : i32
  %b = arith.muli %a, %a : i32
  %c = arith.addi %b, %a : i32
  vector.print %c : i32
  vector.print %a : i32
  return
}

//--- erase-op
// RUN: mlir-assay reduce %t/erase-op --reductions=erase-op \
// RUN:   --test "grep -q muli" | FileCheck %s --check-prefix=ERASE-OP
// ERASE-OP: arith.muli
// ERASE-OP-NEXT: return
func.func @main() {
  %a = arith.constant 3 : i32
  %b = arith.muli %a, %a : i32
  vector.print %b : i32
  return
}

//--- erase-condition
// RUN: mlir-assay reduce %t/erase-condition --reductions=erase-op \
// RUN:   --test "grep -q muli" | FileCheck %s --check-prefix=ERASE-CONDITION
// ERASE-CONDITION: arith.muli
// ERASE-CONDITION-NEXT: cf.cond_br %false
func.func @f(%x: i32) {
  %square = arith.muli %x, %x : i32
  %less = arith.cmpi slt, %square, %x : i32
  cf.cond_br %less, ^exit, ^exit
^exit:
  return
}

//--- erase-block
// RUN: mlir-assay reduce %t/erase-block --reductions=erase-block \
// RUN:   --test "grep -q vector.print" | FileCheck %s --check-prefix=ERASE-BLOCK \
// RUN:   --implicit-check-not=cf.br
// ERASE-BLOCK: vector.print
func.func @f(%x: i32) {
  return
^needed:
  vector.print %x : i32
  return
^idle:
  cf.br ^idle
}
