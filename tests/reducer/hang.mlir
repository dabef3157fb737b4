// A hang is reduced like any other finding.
// RUN: mlir-assay reduce %s --timeout=0.2 -o %t.mlir \
// RUN:   --pass-pipeline='cse,func.func(affine-loop-unroll{unroll-factor=-1})' \
// RUN:   2>&1 | FileCheck %s
// CHECK: compiler-hang in affine-loop-unroll
// CHECK: signature: compiler-hang/affine-loop-unroll/pass{{.*}}+loop{{$}}

// RUN: FileCheck %s --check-prefix=CASE --implicit-check-not=math.ctpop < %t.mlir
// CASE: affine.for
// CASE: pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))"

// The time limit holds while a hang is still being waited for. Otherwise this
// would not end.
// RUN: exits 3 mlir-assay reduce %s --timeout=100000 --time=0.1 -o %t.mlir \
// RUN:   --pass-pipeline='func.func(affine-loop-unroll{unroll-factor=-1})' \
// RUN:   2>&1 | FileCheck %s --check-prefix=SHORT
// RUN: grep math.ctpop %t.mlir
// SHORT: stopped before the case had failed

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
