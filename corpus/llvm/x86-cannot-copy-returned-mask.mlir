// corpus format: 1
// passes: builtin.module()
// expected: ( 0 ) ( 0 )
// status: known
// pass: llvm-back-end
// kind: compiler-crash
// signature: compiler-crash/llvm-back-end/Cannot-emit-physreg-copy-instruction
// wrong on: 22
// why: In LLVM's x86 back end, on a host with AVX-512 only: an i1 vector that a call returns needs a register copy that cannot be emitted.
// report: https://github.com/llvm/llvm-project/issues/179100
// intermittent: yes
// on main: open
// found by: fuzzing
module {
  func.func private @f0() -> vector<1xi1> {
    %cst = arith.constant dense<false> : vector<1xi1>
    return %cst : vector<1xi1>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : vector<1xindex>
    %result = call @f0() : () -> vector<1xi1>
    vector.print %cst : vector<1xindex>
    vector.print %result : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
