// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{full-unroll=true}))
// expected: ( 1 0 )
// status: known
// pass: convert-vector-to-scf
// kind: wrong-result
// actual: ( 0 0 )
// signature: miscompile/convert-vector-to-scf/pass+full-unroll+vector.insert+vector.transfer_read
// variant of: unrolled-read-drops-padding
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2x2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2x2xi32>)
    %transfer_read = vector.transfer_read %buffer[%c0, %c0], %c1_i32 {in_bounds = [true, true]} : memref<2x2xi32>, vector<2x2xi32>
    %insert = vector.insert %c1_i32, %transfer_read [1, 0] : i32 into vector<2x2xi32>
    %element = vector.extract %insert[1] : vector<2xi32> from vector<2x2xi32>
    vector.print %element : vector<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{full-unroll=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
