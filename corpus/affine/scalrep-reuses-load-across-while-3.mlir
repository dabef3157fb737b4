// corpus format: 1
// passes: builtin.module(func.func(affine-scalrep))
// expected: 0
// status: known
// pass: affine-scalrep
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-scalrep/pass+alias+conditional+loop
// variant of: scalrep-reuses-load-across-while
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1xf32>
    memref.store %cst, %buffer[%c0] : memref<1xf32>
    %realloc = memref.realloc %buffer : memref<1xf32> to memref<1xf32>
    %element = affine.load %realloc[0] : memref<1xf32>
    scf.while (%carried = %c0_i32, %carried_2 = %cst) : (i32, f32) -> () {
      %condition = arith.cmpi ne, %carried, %c1_i32 : i32
      %element_3 = affine.load %realloc[0] : memref<1xf32>
      %result = scf.if %condition -> (f32) {
        scf.yield %cst_0 : f32
      } else {
        scf.yield %element_3 : f32
      }
      affine.store %result, %realloc[0] : memref<1xf32>
      scf.condition(%condition)
    } do {
      scf.yield %c1_i32, %element : i32, f32
    }
    %element_1 = memref.load %realloc[%c0] : memref<1xf32>
    vector.print %element_1 : f32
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
