// corpus format: 1
// passes: builtin.module(func.func(affine-simplify-min-max))
// status: known
// pass: affine-simplify-min-max
// kind: invalid-ir
// signature: miscompile/canonicalize/CanonicalizeSingleResultAffineMinMaxOp+map-division
// wrong on: 21 22
// why: The simplified bound takes every operand as a symbol, which the counter of an affine loop may not be.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (0, d0 mod 2)>
module {
  func.func @f2(%flag: i1) -> i1 {
    %result = affine.for %i = 0 to 3 iter_args(%carried = %flag) -> (i1) {
      %max = affine.max #map(%i)
      %cast = arith.index_cast %max : index to i1
      affine.yield %cast : i1
    }
    return %result : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-min-max))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
