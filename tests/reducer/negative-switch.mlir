// MLIR cannot read its own custom form of this switch, but the result must read.
// RUN: mlir-assay reduce %s --test 'grep -q cf.switch' | mlir-opt | FileCheck %s
// CHECK: cf.switch

func.func @f(%x: i64) {
  cf.switch %x : i64, [default: ^exit, -1: ^exit]
^exit:
  return
}
