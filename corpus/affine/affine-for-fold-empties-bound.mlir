// corpus format: 1
// passes: builtin.module(affine-expand-index-ops-as-affine)
// expected: 0
// status: known
// pass: affine-expand-index-ops-as-affine
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-affine.for+nest
// wrong on: 21 22
// why: simplifyMinOrMaxExprWithOperands trusts the range of an empty loop's counter, whose lower bound exceeds its upper bound. Each term of the max then looks redundant beside the other, and all are dropped.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (0, d0)>
module {
  func.func private @f2(%x: i32, %buffer: memref<1x1xi32>) {
    affine.for %i = 0 to 0 {
      affine.for %j = max #map(%i) to 0 {
        affine.store %x, %buffer[0, 0] : memref<1x1xi32>
      }
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c1 step %c1 {
      %delinearize_index:2 = affine.delinearize_index %i into (1, 1) : index, index
      vector.print %delinearize_index#0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
