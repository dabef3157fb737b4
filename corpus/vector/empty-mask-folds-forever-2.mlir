// corpus format: 1
// passes: builtin.module(expand-realloc)
// status: known
// pass: expand-realloc
// kind: compiler-hang
// signature: compiler-hang/expand-realloc/pass
// variant of: empty-mask-folds-forever
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() {
    %cst = arith.constant dense<false> : vector<1xi1>
    vector.mask %cst { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-realloc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
