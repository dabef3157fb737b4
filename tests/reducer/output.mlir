// A link is written through, and stays a link.
// RUN: rm -rf %t && mkdir %t && touch %t/target && ln -s target %t/link
// RUN: mlir-assay reduce %s --test 'grep -q vector.print' -o %t/link
// RUN: test -L %t/link
// RUN: FileCheck %s < %t/target

// A pipe gets the result alone, and not each case on the way to it.
// RUN: mlir-assay reduce %s --test 'grep -q vector.print' -o /dev/fd/1 | FileCheck %s

// CHECK-NOT: arith.muli
// CHECK: vector.print
// CHECK-NOT: vector.print

func.func @main() {
  %a = arith.constant 12 : i32
  %dead = arith.muli %a, %a : i32
  vector.print %a : i32
  return
}
