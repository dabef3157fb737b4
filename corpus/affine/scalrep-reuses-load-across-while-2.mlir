// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 3
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 2
// signature: miscompile/affine-scalrep/pass+loop+loop-results+nest+step
// variant of: scalrep-reuses-load-across-while
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %buffer = memref.alloc() : memref<2xf32>
    linalg.fill ins(%cst : f32) outs(%buffer : memref<2xf32>)
    %result = scf.for %i = %c0 to %c2 step %c1 iter_args(%carried = %cst) -> (f32) {
      %element = affine.load %buffer[1] : memref<2xf32>
      scf.for unsigned %j = %c0 to %c3 step %c2 {
        %element_0 = affine.load %buffer[1] : memref<2xf32>
        %sum = arith.addf %carried, %element_0 : f32
        affine.store %sum, %buffer[1] : memref<2xf32>
      }
      scf.yield %element : f32
    }
    vector.print %result : f32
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
