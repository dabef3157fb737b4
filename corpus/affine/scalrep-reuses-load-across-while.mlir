// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 3
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 2
// signature: miscompile/affine-scalrep/pass+loop+loop-results
// wrong on: 19 20 21 22
// why: mayHaveEffect looks for dependences only across affine loops, so it misses a store that reaches a load over the back edge of an scf loop. loadCSE then replaces that load by one ahead of the loop.
// report: https://github.com/llvm/llvm-project/issues/53034
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<2x2xi32>
    linalg.fill ins(%c1_i32 : i32) outs(%buffer : memref<2x2xi32>)
    %c2 = arith.constant 2 : index
    %element = affine.load %buffer[1, 1] : memref<2x2xi32>
    %result:2 = scf.while (%carried = %c0) : (index) -> (index, i32) {
      %condition = arith.cmpi slt, %carried, %c2 : index
      %sum = arith.addi %carried, %c1 : index
      scf.condition(%condition) %sum, %element : index, i32
    } do {
    ^bb0(%carried: index, %carried_1: i32):
      %element_2 = affine.load %buffer[1, 1] : memref<2x2xi32>
      %sum = arith.addi %element_2, %c1_i32 : i32
      affine.store %sum, %buffer[1, 1] : memref<2x2xi32>
      scf.yield %carried : index
    }
    %element_0 = memref.load %buffer[%c1, %c1] : memref<2x2xi32>
    vector.print %element_0 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
