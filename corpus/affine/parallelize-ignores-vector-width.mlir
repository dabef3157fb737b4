// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize))
// status: known
// pass: affine-parallelize
// kind: data-race
// signature: data-race/affine-parallelize/pass+affine.for+affine.vector_store
// wrong on: 16 17 19 20 21 22
// why: Dependence analysis takes an affine.vector_store for an access of its first element, so overlapping stores count as independent.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<1x3xi32>
    affine.for %i = 0 to 2 {
      %cst = arith.constant dense<0> : vector<2xi32>
      affine.vector_store %cst, %buffer[0, %i] : memref<1x3xi32>, vector<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
