// corpus format: 1
// passes: builtin.module(convert-math-to-funcs{convert-ctlz=true})
// status: known
// pass: convert-math-to-funcs
// kind: undefined-behavior
// signature: miscompile/convert-math-to-funcs/pass+convert-ctlz+masked+math.ctlz+vector.transfer_write
// variant of: ctlz-function-branches-on-poison
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1x1xi32> {
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cst_0 = arith.constant dense<false> : vector<1x1xi1>
    %0 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %mask = vector.mask %cst_0 { vector.transfer_read %cst[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<1x1xi32>, vector<1x1xi32> } : vector<1x1xi1> -> vector<1x1xi32>
    %ctlz = math.ctlz %mask : vector<1x1xi32>
    %mask_1 = vector.mask %cst_0 { vector.transfer_write %ctlz, %cst[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<1x1xi32> } : vector<1x1xi1> -> tensor<1x1xi32>
    return %mask_1 : tensor<1x1xi32>
  }
  func.func @main() {
    %result = call @f0() : () -> tensor<1x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
