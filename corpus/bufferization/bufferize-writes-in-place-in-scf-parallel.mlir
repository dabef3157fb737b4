// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/pass+parallel
// wrong on: 19 20 21 22
// why: scf.parallel has no BufferizableOpInterface, so hasReadAfterWriteInterference sees neither a parallel nor a repetitive region. All iterations write an outer tensor's buffer in place.
// report: https://github.com/llvm/llvm-project/pull/91184
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%cst : tensor<1x1xi32>) -> tensor<1x1xi32>
    scf.parallel (%i) = (%c-1) to (%c1) step (%c1) {
      %filled_0 = linalg.fill ins(%c0_i32 : i32) outs(%filled : tensor<1x1xi32>) -> tensor<1x1xi32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
