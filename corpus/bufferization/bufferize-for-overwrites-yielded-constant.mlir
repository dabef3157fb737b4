// corpus format: 1
// passes: builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+allow-return-allocs-from-loops+loop-results+scf.for
// wrong on: 19 20 21 22
// why: ForOpInterface::resolveConflicts copies a yielded tensor only if it aliases a value from outside the loop. A constant defined in the body is not copied, so the next iteration writes its global in place.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant dense<0> : tensor<1x1x1x1x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %result = scf.for %i = %c1 to %c3 step %c1 iter_args(%carried = %cst) -> (tensor<1x1x1x1x1xi32>) {
      %filled = linalg.fill ins(%c0_i32 : i32) outs(%carried : tensor<1x1x1x1x1xi32>) -> tensor<1x1x1x1x1xi32>
      %cst_0 = arith.constant dense<0> : tensor<1x1x1x1x1xi32>
      scf.yield %cst_0 : tensor<1x1x1x1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
