// corpus format: 1
// passes: builtin.module(async-runtime-ref-counting)
// status: known
// pass: async-runtime-ref-counting
// kind: ref-count
// signature: ref-count/async-runtime-ref-counting/pass+conditional
// wrong on: 16 17 19 20 21 22
// why: No reference is added for a token or value that enters an scf.for or is yielded by an scf.if, so it is dropped twice.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %false = arith.constant false
    %create = async.runtime.create : !async.token
    async.runtime.set_available %create : !async.token
    %result = scf.if %false -> (!async.token) {
      %create_0 = async.runtime.create : !async.token
      scf.yield %create_0 : !async.token
    } else {
      scf.yield %create : !async.token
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
