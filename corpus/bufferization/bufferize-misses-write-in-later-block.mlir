// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+branch+cf.br+conditional
// wrong on: 19 20 21 22
// why: When the value read is a block argument, hasReadAfterWriteInterference ignores every write outside the argument's own block. So a write in a later block is done in place before the old value is read.
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %zeros = tensor.from_elements %zero : tensor<1xi32>
  scf.execute_region {
    cf.br ^bb1(%zeros : tensor<1xi32>)
  ^bb1(%tensor: tensor<1xi32>):
    cf.br ^bb2
  ^bb2:
    %filled = linalg.fill ins(%one : i32) outs(%tensor : tensor<1xi32>) -> tensor<1xi32>
    %element = tensor.extract %tensor[%c0] : tensor<1xi32>
    vector.print %element : i32
    scf.yield
  }
  return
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
