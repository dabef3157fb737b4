// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))
// status: known
// pass: affine-loop-unroll-jam
// kind: invalid-ir
// signature: invalid-ir/affine-loop-unroll-jam/does-not-dominate+loop+loop-results+nest
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// wrong on: 16 17 19 20 21 22
// why: loopUnrollJamByFactor maps an inner loop's initial value to the counter's last copy, which is defined inside that loop. It also duplicates outer iter_args that are no reductions, and never combines the copies.
// on main: open
// found by: fuzzing
module {
  func.func private @f1(%n: index) {
    affine.for %i = 0 to 2 {
      %result = affine.for %j = 0 to 1 iter_args(%carried = %i) -> (index) {
        %buffer = memref.alloc() : memref<1x1xi32>
        affine.yield %n : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
