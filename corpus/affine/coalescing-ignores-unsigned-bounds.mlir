// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// expected: 1
// status: known
// pass: affine-loop-coalescing
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-loop-coalescing/pass+extreme+loop-results+nest+scf.for+step+unsignedCmp
// wrong on: 22
// why: The trip count of an unsigned scf.for is computed as if its bounds were signed.
// on main: open
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %c0_i32 = arith.constant 0 : i32
    %c35184372088831 = arith.constant 35184372088831 : index
    %bound = arith.constant -9223372036854775807 : index
    %step = arith.constant 0x4000000000000000 : index
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    memref.store %c0_i32, %buffer[%n, %n] : memref<1x1xi32>
    %result = scf.for %i = %n to %c35184372088831 step %c35184372088831 iter_args(%carried = %c0_i32) -> (i32) {
      %result_0 = scf.for unsigned %j = %n to %bound step %step iter_args(%carried_1 = %carried) -> (i32) {
        memref.store %c1_i32, %buffer[%n, %n] : memref<1x1xi32>
        scf.yield %c0_i32 : i32
      }
      scf.yield %result_0 : i32
    }
    %element = memref.load %buffer[%n, %n] : memref<1x1xi32>
    vector.print %element : i32
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    call @kernel(%c0) : (index) -> ()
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
