// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: compiler-crash
// signature: compiler-crash/dataflow/inferDivSRange
// variant of: int-range-divides-by-zero
// wrong on: 22
// found by: fuzzing
#map = affine_map<()[s0] -> (0 ceildiv s0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %index = affine.apply #map()[%c0]
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
