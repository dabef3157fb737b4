// corpus format: 1
// passes: builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds=true}))
// expected: 1
// status: known
// pass: scf-parallel-loop-tiling
// kind: wrong-result
// actual: 0
// signature: miscompile/scf-parallel-loop-tiling/pass+layout+memref.subview+no-min-max-bounds+scf.parallel+step
// variant of: parallel-tiling-guard-scales-by-step
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<4x4xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<4x4xi32>)
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    scf.parallel (%i) = (%c3) to (%c7) step (%c3) {
      %difference = arith.subi %i, %c3 : index
      %subview = memref.subview %buffer[%difference, 0] [1, 4] [1, 1] : memref<4x4xi32> to memref<1x4xi32, strided<[4, 1], offset: ?>>
      memref.store %c1_i32, %subview[%c0, %c3] : memref<1x4xi32, strided<[4, 1], offset: ?>>
      scf.reduce 
    }
    %element = memref.load %buffer[%c3, %c3] : memref<4x4xi32>
    vector.print %element : i32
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
