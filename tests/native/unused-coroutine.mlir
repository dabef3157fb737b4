// A task in a function that nothing calls must not stop code generation.
// RUN: mlir-assay check %s --oracles=native --pass-pipeline=
// RUN: mlir-assay check %s --oracles=native --pass-pipeline= --O3

func.func private @unused() {
  %token = async.execute {
    async.yield
  }
  return
}
func.func @main() {
  return
}
