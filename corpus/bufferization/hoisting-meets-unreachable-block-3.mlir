// corpus format: 1
// passes: builtin.module(func.func(buffer-loop-hoisting))
// status: known
// pass: buffer-loop-hoisting
// kind: compiler-crash
// signature: compiler-crash/buffer-loop-hoisting/mlir::bufferization::hoistBuffersFromLoops
// intermittent: yes
// variant of: hoisting-meets-unreachable-block
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f1() {
    cf.br ^bb3
  ^bb1:  // no predecessors
    %buffer = memref.alloca() : memref<1x1xi32>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb2
    cf.br ^bb2
  ^bb3:  // 2 preds: ^bb0, ^bb3
    cf.br ^bb3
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
