// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// status: known
// pass: affine-scalrep
// kind: compiler-crash
// signature: compiler-crash/affine-scalrep/pass+loop+loop-results
// wrong on: 21 22
// why: A load is replaced by an equal one that is itself about to be erased.
// report: https://github.com/llvm/llvm-project/issues/216916
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<2x2xi32>
    %element = affine.load %buffer[0, 0] : memref<2x2xi32>
    affine.store %element, %buffer[0, 1] : memref<2x2xi32>
    %element_0 = affine.load %buffer[0, 0] : memref<2x2xi32>
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %element_0) -> (i32) {
      %element_1 = affine.load %buffer[0, 0] : memref<2x2xi32>
      scf.yield %element_1 : i32
    }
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
