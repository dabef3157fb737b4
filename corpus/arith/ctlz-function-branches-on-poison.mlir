// corpus format: 1
// passes: builtin.module(convert-math-to-funcs{convert-ctlz=true})
// status: known
// pass: convert-math-to-funcs
// kind: undefined-behavior
// signature: miscompile/convert-math-to-funcs/pass+access+convert-ctlz+math.ctlz
// contested: the math dialect does not say what its ops do with poison
// wrong on: 17 19 20 21 22
// why: The function that replaces math.ctlz branches on its operand, so a poison lane becomes undefined behaviour.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %0 = ub.poison : i32
    %buffer = memref.alloca() : memref<1xi32>
    %transfer_read = vector.transfer_read %buffer[%c1], %0 : memref<1xi32>, vector<1xi32>
    %ctlz = math.ctlz %transfer_read : vector<1xi32>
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
