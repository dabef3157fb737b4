// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/wrong-type+empty-loop+loop+nest+parallel
// variant of: coalescing-mixes-counter-types
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1 = arith.constant 1 : index
    scf.parallel (%i) = (%c1) to (%c1) step (%c1) {
      scf.for %j = %c1_i32 to %c2_i32 step %c1_i32  : i32 {
        scf.for %k = %i to %c1 step %c1 {
        }
      }
      scf.reduce 
    }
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
