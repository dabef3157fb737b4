// corpus format: 1
// passes: builtin.module(sccp)
// expected: 60 30
// status: known
// pass: sccp
// kind: wrong-result
// actual: 60 60
// signature: miscompile/dataflow/pass+branch
// wrong on: 21 22
// why: The analysis folds with values that are only assumed constant, and undoes an in-place change only if the fold gave no result, so vector.extract keeps its first index.
// report: https://github.com/llvm/llvm-project/pull/213933
// on main: fixed https://github.com/llvm/llvm-project/pull/213933
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %cst = arith.constant dense<[60, 30]> : vector<2xi32>
  cf.br ^bb1(%c0 : index)
^bb1(%i: index):
  %element = vector.extract %cst[%i] : i32 from vector<2xi32>
  vector.print %element : i32
  %next = arith.addi %i, %c1 : index
  %condition = arith.cmpi slt, %next, %c2 : index
  cf.cond_br %condition, ^bb1(%next : index), ^bb2
^bb2:
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
