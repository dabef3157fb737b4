// A source that divides by zero is not judged, even if nothing uses the result.
// RUN: exits 3 mlir-assay check %s --entry=applied \
// RUN:   --pass-pipeline=lower-affine | FileCheck %s --check-prefix=APPLIED
// APPLIED: the source has undefined behaviour: {{.*}}'affine.apply' has a divisor that is not positive
func.func @applied() {
  %c0 = arith.constant 0 : index
  %unused = affine.apply affine_map<()[s0] -> (5 ceildiv s0)>()[%c0]
  return
}

// RUN: exits 3 mlir-assay check %s --entry=delinearized \
// RUN:   --pass-pipeline=lower-affine | FileCheck %s --check-prefix=DELINEARIZED
// DELINEARIZED: the source has undefined behaviour: {{.*}}'affine.delinearize_index' has a basis that is not positive
func.func @delinearized() {
  %c0 = arith.constant 0 : index
  func.call @split(%c0) : (index) -> ()
  return
}

func.func @split(%n: index) {
  %unused:2 = affine.delinearize_index %n into (%n) : index, index
  return
}

// `affine.apply` is pure, so it is no finding that a pass hoists one.
// RUN: mlir-assay check %s --entry=in_empty_loop --oracles=steps \
// RUN:   --pass-pipeline=loop-invariant-code-motion | FileCheck %s --check-prefix=HOISTED
// HOISTED: : pass
func.func @in_empty_loop() {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to %c0 {
    %quotient = affine.apply affine_map<()[s0] -> (5 ceildiv s0)>()[%c0]
    vector.print %quotient : index
  }
  return
}
