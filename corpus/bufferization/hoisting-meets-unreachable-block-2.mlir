// corpus format: 1
// passes: builtin.module(func.func(buffer-loop-hoisting))
// status: known
// pass: buffer-loop-hoisting
// kind: compiler-crash
// signature: compiler-crash/buffer-loop-hoisting/mlir::bufferization::findCommonDominator
// variant of: hoisting-meets-unreachable-block
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %buffer = memref.alloc() : memref<1xi32>
    return
  ^bb2:  // no predecessors
    return
  ^bb3:  // no predecessors
    return
  ^bb4:  // no predecessors
    return
  ^bb5:  // no predecessors
    return
  ^bb6:  // no predecessors
    affine.store %c0_i32, %buffer[0] : memref<1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
