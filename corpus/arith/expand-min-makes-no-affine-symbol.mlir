// corpus format: 1
// passes: builtin.module(arith-expand)
// status: known
// pass: arith-expand
// kind: invalid-ir
// signature: invalid-ir/arith-expand/no-affine-dimension-or-symbol
// contested: the expansion computes the right value, and the fault may lie with the affine verifier, which takes no op with an i1 operand for a symbol
// wrong on: 20 21 22
// why: A minimum of two affine symbols is a symbol too, but the select on a comparison that replaces it is none.
// report: https://github.com/llvm/llvm-project/issues/129901
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c2 = arith.constant 2 : index
    %true = arith.constant true
    %buffer = memref.alloca() : memref<index>
    %element = affine.load %buffer[] : memref<index>
    %buffer_0 = memref.alloca() : memref<1x1xf32>
    scf.if %true {
    } else {
      %minsi = arith.minsi %element, %c1 : index
      %result = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %true) -> (i1) {
        %element_1 = affine.load %buffer_0[0, symbol(%minsi)] : memref<1x1xf32>
        %condition = arith.cmpf ogt, %element_1, %cst : f32
        scf.yield %condition : i1
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
