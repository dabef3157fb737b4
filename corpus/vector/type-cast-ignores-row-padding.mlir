// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{target-rank=0}),convert-vector-to-llvm)
// expected: ( ( 0 0 0 0 0 0 ) ( 0 0 0 0 0 0 ) ( 0 0 0 0 0 0 ) )
// status: known
// pass: convert-vector-to-llvm
// kind: uninitialized-read
// signature: miscompile/convert-to-llvm/pass+conditional+effect-in-loop+extreme+loop+nest+rank-0+uninitialized-read+vector.shape_cast+vector.transfer_read+vector.transpose+vector.type_cast
// wrong on: 19 20 21 22
// why: VectorTypeCastOpConversion reuses the buffer with dense strides, although LLVM pads each row of a vector whose length is no power of two.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<6x3xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<6x3xi32>)
    %transfer_read = vector.transfer_read %buffer[%c0, %c0], %c2147483647_i32 {in_bounds = [false, true], permutation_map = #map} : memref<6x3xi32>, vector<3x6xi32>
    vector.print %transfer_read : vector<3x6xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{target-rank=0}),convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
