// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 0 1 0 1
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 0 0 1 1
// signature: miscompile/affine-loop-fusion/pass+access+effect-in-loop+loop+loop-results+nest
// variant of: fusion-repeats-side-effects
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @f0() -> vector<2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : vector<2xi32>
    %c0_i32 = arith.constant 0 : i32
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 2 {
        %buffer = memref.alloca() : memref<2x2xi32>
        linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2x2xi32>)
        affine.store %c1_i32, %buffer[%j, 1] : memref<2x2xi32>
        %element = memref.load %buffer[%c1, %c1] : memref<2x2xi32>
        vector.print %element : i32
      }
    }
    %result = affine.for %i = 0 to 1 iter_args(%carried = %cst) -> (vector<2xi32>) {
      affine.yield %cst : vector<2xi32>
    }
    return %result : vector<2xi32>
  }
  func.func @main() {
    %result = call @f0() : () -> vector<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
