// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 20
// status: known
// pass: linalg-specialize-generic-ops
// kind: wrong-result
// actual: -20
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+linalg.generic+math
// wrong on: 19 20 21 22
// why: The contraction matcher looks through any pure unary op as if it were a cast, and the named op then omits it.
// report: https://github.com/llvm/llvm-project/issues/197178
// on main: open
// found by: others
func.func @main() {
  %c1 = arith.constant 1 : index
  %a = arith.constant dense<-5> : tensor<2x2xi32>
  %b = arith.constant dense<2> : tensor<2x2xi32>
  %z = arith.constant dense<0> : tensor<2x2xi32>
  %res = linalg.generic {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%z : tensor<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %mag = math.absi %x : i32
    %p = arith.muli %mag, %y : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  %v = tensor.extract %res[%c1, %c1] : tensor<2x2xi32>
  vector.print %v : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
