// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))
// status: known
// pass: affine-loop-unroll-jam
// kind: invalid-ir
// signature: invalid-ir/affine-loop-unroll-jam/different-number-of-inits-and-region-iter_args
// contested: the pass tests no dependences, and its documentation does not say whether that is left to the caller
// wrong on: 17 19 20 21 22
// why: loopUnrollJamByFactor adds iter_args to every nested loop, but JamBlockGatherer does not enter an affine.if. The loop inside it is both widened and cloned whole.
// on main: open
// found by: fuzzing
#set = affine_set<(d0) : (d0 - 1 >= 0)>
module {
  func.func @f1() {
    affine.for %i = 0 to 2 {
      affine.if #set(%i) {
      } else {
        %result = affine.for %j = 0 to 1 iter_args(%carried = %i) -> (index) {
          affine.yield %carried : index
        }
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
