// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: undefined-behavior
// signature: miscompile/affine-loop-coalescing/pass+empty-loop+nest+scf.for
// wrong on: 16 17 19 20 21 22
// why: Trip counts are not clamped at zero, so those of two inverted loops multiply into a positive one.
// report: https://github.com/llvm/llvm-project/issues/223231
// on main: open
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %c1 = arith.constant 1 : index
    %create_group = async.create_group %c1 : !async.group
    scf.for %i = %c1 to %n step %c1 {
      scf.for %j = %c1 to %n step %c1 {
        %token = async.execute {
          async.yield
        }
        %add_to_group = async.add_to_group %token, %create_group : !async.token
      }
    }
    return
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    call @kernel(%c-1) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
