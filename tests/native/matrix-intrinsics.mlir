// LLVM's matrix intrinsics need a lowering of their own before code generation.

// DEFINE: %{check} = mlir-assay check %s --oracles=native \
// DEFINE:   --pass-pipeline='convert-vector-to-llvm{vector-transpose-lowering=llvmintr}'
// RUN: %{check}
// RUN: %{check} --O3
// RUN: %{check} --runner mlir-runner

func.func @transpose(%v: vector<2x3xi32>) -> vector<3x2xi32> {
  %t = vector.transpose %v, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  return %t : vector<3x2xi32>
}

func.func @main() {
  %v = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %t = func.call @transpose(%v) : (vector<2x3xi32>) -> vector<3x2xi32>
  vector.print %t : vector<3x2xi32>
  return
}
