// corpus format: 1
// passes: builtin.module(async-to-async-runtime)
// status: known
// pass: async-to-async-runtime
// kind: lowering-failure
// signature: lowering-failure/async-to-async-runtime/failed-to-legalize-operation-scf-region-that-was-explicitly-marked-illegal
// variant of: async-loop-in-task-not-lowered
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) {
    %cst = arith.constant 0.000000e+00 : f32
    %token = async.execute {
      scf.index_switch %n 
      case 1 {
        %token_0, %bodyResults = async.execute -> !async.value<f32> {
          async.yield %cst : f32
        }
        %awaited = async.await %bodyResults : !async.value<f32>
        scf.yield
      }
      default {
      }
      async.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-to-async-runtime)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
