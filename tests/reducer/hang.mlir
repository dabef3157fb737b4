// A hang is reduced like any other finding.
// RUN: mlir-assay reduce %s --timeout=0.2 -o %t.mlir \
// RUN:   --pass-pipeline='cse,func.func(affine-loop-unroll{unroll-factor=-1})' \
// RUN:   2>&1 | FileCheck %s
// CHECK: compiler-hang in affine-loop-unroll
// CHECK: signature: compiler-hang/affine-loop-unroll/affine.for{{$}}

// RUN: FileCheck %s --check-prefix=CASE --implicit-check-not=math.ctpop < %t.mlir
// CASE: affine.for
// CASE: pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))"

// A reduction that is cut short shares its signature with no other case.
// RUN: mlir-assay reduce %s --timeout=0.2 --time=0.001 -o %t.mlir \
// RUN:   --pass-pipeline='func.func(affine-loop-unroll{unroll-factor=-1})' \
// RUN:   2>&1 | FileCheck %s --check-prefix=SHORT
// SHORT: signature: compiler-hang/affine-loop-unroll/unreduced-{{[0-9a-f]+$}}

func.func @count() {
  %seven = arith.constant 7 : i32
  %bits = math.ctpop %seven : i32
  vector.print %bits : i32
  %end = arith.constant -1 : index
  affine.for %i = 0 to %end {
    vector.print %i : index
  }
  return
}
func.func @main() {
  func.call @count() : () -> ()
  return
}
