// corpus format: 1
// passes: builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,3 no-min-max-bounds=true}))
// expected: 5
// status: known
// pass: scf-parallel-loop-tiling
// kind: wrong-result
// actual: 4
// signature: miscompile/scf-parallel-loop-tiling/pass+memref.atomic_rmw+no-min-max-bounds+scf.parallel+step
// variant of: parallel-tiling-guard-scales-by-step
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c17 = arith.constant 17 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloc() : memref<1xi32>
    affine.store %c0_i32, %buffer[0] : memref<1xi32>
    scf.parallel (%i) = (%c0) to (%c17) step (%c4) {
      %atomic_rmw = memref.atomic_rmw addi %c1_i32, %buffer[%c0] : (i32, memref<1xi32>) -> i32
      scf.reduce 
    }
    %element = affine.load %buffer[0] : memref<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,3 no-min-max-bounds=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
