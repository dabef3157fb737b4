// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=true}))
// status: known
// pass: affine-super-vectorize
// kind: compiler-crash
// signature: compiler-crash/affine-super-vectorize/pass+loop+loop-results+vectorize-reductions
// wrong on: 22
// why: Likely the neutral element of a minimum or maximum is built from the bit width of its type, which index lacks.
// found by: fuzzing
func.func @largest(%table: memref<24xindex>, %start: index) -> index {
  %best = affine.for %k = 0 to 24 iter_args(%sofar = %start) -> index {
    %entry = affine.load %table[%k] : memref<24xindex>
    %next = arith.maxsi %sofar, %entry : index
    affine.yield %next : index
  }
  return %best : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
