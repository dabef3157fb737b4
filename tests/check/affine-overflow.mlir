// MLIR simplifies affine expressions as if no sum overflowed. So a source whose
// sum does is not judged, while a pass may well write one that wraps.

// RUN: exits 3 mlir-assay check %s --entry=doubled \
// RUN:   --pass-pipeline=canonicalize | FileCheck %s --check-prefix=DOUBLED
// DOUBLED: the source has undefined behaviour: {{.*}}'affine.if' has {{.*}}a term that overflows
func.func @doubled() {
  %least = arith.constant -9223372036854775808 : index
  func.call @test(%least) : (index) -> ()
  return
}

func.func @test(%n: index) {
  affine.if affine_set<()[s0, s1] : (s0 + s1 - 11 >= 0)>()[%n, %n] {
    vector.print %n : index
  }
  return
}

// RUN: exits 3 mlir-assay check %s --entry=divided \
// RUN:   --pass-pipeline=canonicalize | FileCheck %s --check-prefix=DIVIDED
// DIVIDED: the source has undefined behaviour: {{.*}}poison
func.func @divided() {
  %greatest = arith.constant 9223372036854775807 : index
  %sum = affine.apply affine_map<()[s0] -> (s0 + 8)>()[%greatest]
  %quotient = affine.apply affine_map<()[s0] -> (s0 floordiv 8)>()[%sum]
  vector.print %quotient : index
  return
}

// Composing the maps adds the two greatest numbers first.
// RUN: mlir-assay check %s --entry=reordered --oracles=steps \
// RUN:   --pass-pipeline=canonicalize | FileCheck %s --check-prefix=REORDERED
// REORDERED: : pass
func.func @reordered() {
  %greatest = arith.constant 9223372036854775807 : index
  func.call @add(%greatest, %greatest) : (index, index) -> ()
  return
}

func.func @add(%a: index, %b: index) {
  %less = affine.apply affine_map<()[s0] -> (s0 - 9223372036854775807)>()[%a]
  %sum = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%less, %b]
  vector.print %sum : index
  return
}
