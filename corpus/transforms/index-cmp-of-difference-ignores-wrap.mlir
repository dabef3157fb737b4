// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 1
// signature: miscompile/canonicalize/pattern-of-index.cmp+pred=ult
// wrong on: 19 20 21 22
// why: A comparison of x - y with 0 becomes one of x with y for every predicate, although the difference may wrap.
// report: https://github.com/llvm/llvm-project/issues/216042
// on main: open
// found by: fuzzing
module {
  func.func @f0(%n: index) {
    %c0 = arith.constant 0 : index
    %difference = index.sub %c0, %n
    %condition = index.cmp ult(%difference, %c0)
    vector.print %condition : i1
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    call @f0(%c1) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
