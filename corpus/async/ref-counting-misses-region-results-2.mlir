// corpus format: 1
// passes: builtin.module(async-runtime-ref-counting)
// status: known
// pass: async-runtime-ref-counting
// kind: ref-count
// signature: ref-count/async-runtime-ref-counting/pass+loop+loop-results
// variant of: ref-counting-misses-region-results
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %create = async.runtime.create : !async.token
    async.runtime.set_available %create : !async.token
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %create) -> (!async.token) {
      %create_0 = async.runtime.create : !async.token
      scf.yield %create_0 : !async.token
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-runtime-ref-counting)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
