// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/mlir::visitUsedValuesDefinedAbove
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%n: index, %n_0: index, %buffer: memref<1xi32>) -> i1 {
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    %result = scf.while : () -> i1 {
      scf.if %false {
        scf.for %i = %n_0 to %c0 step %n {
          %element = memref.load %buffer[%n] : memref<1xi32>
        }
      }
      scf.condition(%false) %false : i1
    } do {
    ^bb0(%carried: i1):
      scf.yield
    }
    return %result : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
