// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))
// status: known
// pass: affine-super-vectorize
// kind: compiler-crash
// signature: compiler-crash/affine-super-vectorize/pass+affine.apply+loop+loop-results+vectorize-reductions
// variant of: vectorize-reductions-visits-erased-loop
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func private @f1(%x: i32, %buffer: memref<1xi32>) {
    %result = affine.for %i = 0 to 1 iter_args(%carried = %x) -> (i32) {
      %index = affine.apply #map()
      %element = affine.load %buffer[%index + 1] : memref<1xi32>
      %sum = arith.addi %carried, %element : i32
      affine.yield %sum : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
