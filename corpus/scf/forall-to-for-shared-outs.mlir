// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// expected: 2
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+loop-results+of-index+parallel
// wrong on: 19 20 21 22
// why: The conversion neither handles nor rejects shared outputs, and inlines the body with only the induction variables replaced.
// report: https://github.com/llvm/llvm-project/issues/108164
// on main: fixed https://github.com/llvm/llvm-project/pull/175926
// found by: others
func.func @main() {
  %c2 = arith.constant 2 : index
  %seed = arith.constant dense<9> : tensor<4xindex>
  %res = scf.forall (%k) in (4) shared_outs(%acc = %seed) -> (tensor<4xindex>) {
    %cell = tensor.from_elements %k : tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %cell into %acc[%k] [1] [1] : tensor<1xindex> into tensor<4xindex>
    }
  }
  %v = tensor.extract %res[%c2] : tensor<4xindex>
  vector.print %v : index
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-forall-to-for)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
