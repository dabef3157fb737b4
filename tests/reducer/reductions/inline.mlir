// Each reduction alone, under a test that keeps what it should lead to.
// RUN: rm -rf %t && split-file %s %t

//--- inline-call
// RUN: mlir-assay reduce %t/inline-call --reductions=inline-call \
// RUN:   --test "true" | FileCheck %s --check-prefix=INLINE-CALL
// INLINE-CALL-NOT: @twice
// INLINE-CALL: @main
// INLINE-CALL: arith.addi %c3_i32, %c3_i32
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

//--- inline-branch
// RUN: mlir-assay reduce %t/inline-branch --reductions=inline-branch \
// RUN:   --test "grep -q muli" | FileCheck %s --check-prefix=INLINE-BRANCH
// INLINE-BRANCH: @f
// INLINE-BRANCH-NEXT: arith.muli
// INLINE-BRANCH-NEXT: return
func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %c -> i32 {
    scf.yield %x : i32
  } else {
    %p = arith.muli %y, %y : i32
    scf.yield %p : i32
  }
  return %r : i32
}

//--- inline-loop
// RUN: mlir-assay reduce %t/inline-loop --reductions=inline-loop \
// RUN:   --test "grep -qE 'scf.for|print %%c3'" | FileCheck %s --check-prefix=INLINE-LOOP
// INLINE-LOOP-NOT: scf.for
// INLINE-LOOP: vector.print %c3
// INLINE-LOOP-NEXT: return
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    vector.print %i : index
  }
  return
}

//--- inline-while
// RUN: mlir-assay reduce %t/inline-while --reductions=inline-while \
// RUN:   --test "grep -q muli" | FileCheck %s --check-prefix=INLINE-WHILE
// INLINE-WHILE: @f
// INLINE-WHILE-NEXT: arith.muli %x, %x
// INLINE-WHILE-NEXT: return
func.func @f(%c: i1, %x: i32) -> i32 {
  %r = scf.while (%a = %x) : (i32) -> i32 {
    scf.condition(%c) %a : i32
  } do {
  ^bb0(%b: i32):
    %p = arith.muli %b, %b : i32
    scf.yield %p : i32
  }
  return %r : i32
}

//--- dissolve-group
// RUN: mlir-assay reduce %t/dissolve-group --reductions=dissolve-group \
// RUN:   --test "true" | FileCheck %s --check-prefix=DISSOLVE-GROUP
// DISSOLVE-GROUP: @f
// DISSOLVE-GROUP-NEXT: async.await %token
// DISSOLVE-GROUP-NEXT: return
func.func @f(%t: !async.token, %n: index) {
  %g = async.create_group %n : !async.group
  %k = async.add_to_group %t, %g : !async.token
  async.await_all %g
  return
}

//--- inline-task
// RUN: mlir-assay reduce %t/inline-task --reductions=inline-task \
// RUN:   --test "true" | FileCheck %s --check-prefix=INLINE-TASK
// INLINE-TASK: @f
// INLINE-TASK-NEXT: arith.muli
// INLINE-TASK-NEXT: return %product
func.func @f(%x: i32) -> i32 {
  %t, %v = async.execute -> !async.value<i32> {
    %p = arith.muli %x, %x : i32
    async.yield %p : i32
  }
  %r = async.await %v : !async.value<i32>
  return %r : i32
}

//--- take-successor
// RUN: mlir-assay reduce %t/take-successor --reductions=take-successor \
// RUN:   --test "true" | FileCheck %s --check-prefix=TAKE-SUCCESSOR
// TAKE-SUCCESSOR: @f
// TAKE-SUCCESSOR-NEXT: cf.br
// TAKE-SUCCESSOR-NOT: muli
func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^exit(%x : i32), ^detour
^detour:
  %p = arith.muli %x, %x : i32
  cf.br ^exit(%p : i32)
^exit(%r: i32):
  return %r : i32
}

//--- inline-block-loop
// RUN: mlir-assay reduce %t/inline-block-loop --reductions=inline-block-loop \
// RUN:   --test "true" | FileCheck %s --check-prefix=BLOCK-LOOP \
// RUN:   --implicit-check-not=cf.cond_br
// BLOCK-LOOP: ^bb1(%[[FIRST:[a-z_0-9]+]]: i32, %{{.*}}: i32):
// BLOCK-LOOP: %[[SUM:.*]] = arith.addi
// BLOCK-LOOP: cf.br ^bb3(%[[FIRST]] : i32)
// BLOCK-LOOP: return %[[SUM]], %
func.func @f(%x: i32, %y: i32) -> (i32, i32) {
  cf.br ^head(%x, %y : i32, i32)
^head(%a: i32, %b: i32):
  %more = arith.cmpi slt, %a, %b : i32
  cf.cond_br %more, ^body, ^exit(%b : i32)
^body:
  %sum = arith.addi %a, %b : i32
  cf.br ^head(%sum, %a : i32, i32)
^exit(%last: i32):
  return %a, %last : i32, i32
}

//--- leave-block-loop
// RUN: mlir-assay reduce %t/leave-block-loop --reductions=leave-block-loop \
// RUN:   --test "true" | FileCheck %s --check-prefix=LEAVE-BLOCK-LOOP
// LEAVE-BLOCK-LOOP: cf.br ^bb1
// LEAVE-BLOCK-LOOP: vector.print
// LEAVE-BLOCK-LOOP-NEXT: return %c0_i32
func.func @f(%x: i32) -> i32 {
  cf.br ^again
^again:
  vector.print %x : i32
  cf.br ^again
}

//--- merge-blocks
// RUN: mlir-assay reduce %t/merge-blocks --reductions=merge-blocks \
// RUN:   --test "true" | FileCheck %s --check-prefix=MERGE-BLOCKS
// MERGE-BLOCKS: arith.muli
// MERGE-BLOCKS-NEXT: return %product
func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^exit(%x : i32), ^detour
^detour:
  %p = arith.muli %x, %x : i32
  cf.br ^exit(%p : i32)
^exit(%r: i32):
  return %r : i32
}

//--- shrink-group
// RUN: mlir-assay reduce %t/shrink-group --reductions=shrink-group \
// RUN:   --test "grep -q add_to_group" | FileCheck %s --check-prefix=SHRINK-GROUP
// SHRINK-GROUP: async.create_group %c1 :
// SHRINK-GROUP-NEXT: async.execute
func.func @main() {
  %c4 = arith.constant 4 : index
  %g = async.create_group %c4 : !async.group
  affine.for %i = 0 to 4 {
    %t = async.execute {
      async.yield
    }
    %k = async.add_to_group %t, %g : !async.token
  }
  async.await_all %g
  return
}
