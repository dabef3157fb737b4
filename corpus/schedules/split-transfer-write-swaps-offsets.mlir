// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: ( 9 9 9 1 2 )
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.apply_patterns.vector.split_transfer_full_partial/VectorTransferFullPartialRewriter+vector.transfer_write
// wrong on: 22
// why: When a partial write is copied out of the temporary buffer, the indices of the write are applied to that buffer and zeros to the destination, not the reverse.
// found by: fuzzing
func.func @put(%v: vector<3xi32>, %m: memref<5xi32>, %at: index) {
  vector.transfer_write %v, %m[%at] : vector<3xi32>, memref<5xi32>
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<5xi32>
  %old = arith.constant dense<9> : vector<5xi32>
  vector.store %old, %m[%c0] : memref<5xi32>, vector<5xi32>
  %v = arith.constant dense<[1, 2, 3]> : vector<3xi32>
  call @put(%v, %m, %c3) : (vector<3xi32>, memref<5xi32>, index) -> ()
  %r = vector.load %m[%c0] : memref<5xi32>, vector<5xi32>
  vector.print %r : vector<5xi32>
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %t {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
