// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// expected: 0
// status: known
// pass: affine-loop-coalescing
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-coalescing/pass+extreme+nest+scf.for+step
// variant of: coalescing-trip-count-overflows
// wrong on: 16 17 19 22
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %c1 = arith.constant 1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2x2x2x1xi32>
    memref.store %c1_i32, %buffer[%c0, %c1, %c1, %c0] : memref<2x2x2x1xi32>
    scf.for %i = %c0 to %c1 step %c1 {
      scf.for %j = %c-9223372036854775808 to %n step %n {
        memref.store %c0_i32, %buffer[%i, %c1, %c1, %i] : memref<2x2x2x1xi32>
      }
    }
    %element = memref.load %buffer[%c0, %c1, %c1, %c0] : memref<2x2x2x1xi32>
    vector.print %element : i32
    return
  }
  func.func @main() {
    %c30158033218998 = arith.constant 30158033218998 : index
    call @kernel(%c30158033218998) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
