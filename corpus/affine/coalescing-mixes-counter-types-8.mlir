// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/expected-result-of-each-region-to-be
// variant of: coalescing-mixes-counter-types
// wrong on: 17 20 21 22
// found by: fuzzing
module {
  func.func @f0() {
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    scf.for %i = %c1 to %c2 step %c1 {
      scf.for %j = %c0_i32 to %c1_i32 step %c1_i32  : i32 {
        %index_switch = scf.index_switch %c1 -> i32 
        case 0 {
          scf.yield %c0_i32 : i32
        }
        case -1 {
          scf.yield %j : i32
        }
        case 4 {
          scf.yield %j : i32
        }
        default {
          scf.yield %j : i32
        }
      }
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
