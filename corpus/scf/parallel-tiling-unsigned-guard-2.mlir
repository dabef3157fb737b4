// corpus format: 1
// passes: builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds=true}))
// status: known
// pass: scf-parallel-loop-tiling
// kind: data-race
// signature: data-race/scf-parallel-loop-tiling/pass+no-min-max-bounds+scf.parallel
// variant of: parallel-tiling-unsigned-guard
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c-2 = arith.constant -2 : index
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    scf.parallel (%i) = (%c-2) to (%c-1) step (%c1) {
      memref.store %c0_i32, %buffer[%c0, %c0] : memref<1x1xi32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
