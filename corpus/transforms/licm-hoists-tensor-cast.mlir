// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// expected: 7
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+empty-loop+loop+loop-results
// contested: tensor.cast is declared pure, so a cast to a wrong size may be meant to spoil only its own result
// wrong on: 22
// why: tensor.cast is declared pure though it may assert a size that its operand lacks, so it is hoisted out of a loop that never runs.
// found by: fuzzing
func.func @f(%t: tensor<?xi32>, %n: index) -> (tensor<?xi32>, tensor<3xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %five = arith.constant 5 : i32
  %z = arith.constant dense<1> : tensor<3xi32>
  %f = linalg.fill ins(%five : i32) outs(%t : tensor<?xi32>) -> tensor<?xi32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %z) -> tensor<3xi32> {
    %s = tensor.cast %f : tensor<?xi32> to tensor<3xi32>
    %x = arith.addi %s, %a : tensor<3xi32>
    scf.yield %x : tensor<3xi32>
  }
  return %f, %r : tensor<?xi32>, tensor<3xi32>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %k = arith.constant dense<2> : tensor<7xi32>
  %t = tensor.cast %k : tensor<7xi32> to tensor<?xi32>
  %r:2 = call @f(%t, %c0) : (tensor<?xi32>, index) -> (tensor<?xi32>, tensor<3xi32>)
  %d = tensor.dim %r#0, %c0 : tensor<?xi32>
  vector.print %d : index
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
