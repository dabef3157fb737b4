// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( ( 0 1 ) ( 0 1 ) )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( ( 0 0 ) ( 1 1 ) )
// signature: miscompile/canonicalize/ShapeCastBroadcastFolder
// wrong on: 21 22
// why: A shape_cast of a broadcast becomes one broadcast whenever the shapes allow that, though it then repeats the source along another dimension.
// report: https://github.com/llvm/llvm-project/pull/190230
// on main: fixed
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<[[0.000000e+00], [1.000000e+00]]> : vector<2x1xf32>
    %broadcast = vector.broadcast %cst : vector<2x1xf32> to vector<2x2x1xf32>
    %shape_cast = vector.shape_cast %broadcast : vector<2x2x1xf32> to vector<2x2xf32>
    vector.print %shape_cast : vector<2x2xf32>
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
