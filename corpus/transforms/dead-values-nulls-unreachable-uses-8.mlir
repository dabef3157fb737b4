// corpus format: 1
// passes: builtin.module(remove-dead-values{canonicalize=false})
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand+parallel
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<3x3xi32>
    scf.parallel (%i) = (%c1) to (%c2) step (%c1) {
      %element = memref.load %buffer[%c2, %c1] : memref<3x3xi32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
