// corpus format: 1
// passes: builtin.module(canonicalize{top-down=false})
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/SimplifyAffineOp+affine.apply+empty-loop+loop
// wrong on: 16 17 19 20 21 22
// why: simplifyExprAndOperands takes a remainder by the divisor that isQTimesDPlusR finds, without testing it for 0. It is 0 for the sum of 0 mod 0 and the counter of an empty loop.
// on main: open
// found by: fuzzing
#map = affine_map<()[s0] -> (0 mod s0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    affine.for %i = 0 to 0 {
      %index = affine.apply #map()[%c0]
      affine.store %c0_i32, %buffer[(%index + %i) ceildiv 2, 0] : memref<1x1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
