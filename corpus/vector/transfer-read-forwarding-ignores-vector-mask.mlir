// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( 1 )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( 0 )
// signature: miscompile/canonicalize/fold-of-vector.transfer_read+masked
// wrong on: 16 17 19 20 21 22
// why: The read-after-write fold forwards the stored vector although an enclosing vector.mask turns lanes off.
// on main: fixed
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : vector<1xi32>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %alloc_tensor = bufferization.alloc_tensor(%c1) : tensor<?xi32>
    %transfer_write = vector.transfer_write %cst, %alloc_tensor[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<?xi32>
    %mask = vector.mask %cst_0 { vector.transfer_read %transfer_write[%c0], %c1_i32 {in_bounds = [true]} : tensor<?xi32>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
    vector.print %mask : vector<1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
