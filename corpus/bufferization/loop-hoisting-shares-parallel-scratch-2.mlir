// corpus format: 1
// passes: builtin.module(func.func(buffer-loop-hoisting))
// status: known
// pass: buffer-loop-hoisting
// kind: data-race
// signature: data-race/buffer-loop-hoisting/pass+nest+parallel
// variant of: loop-hoisting-shares-parallel-scratch
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    affine.parallel (%i, %j) = (-2, 0) to (0, 1) step (1, 4) {
      %buffer = memref.alloc() : memref<3xi32>
      scf.parallel (%k) = (%i) to (%c1) step (%c1) {
        %difference = arith.subi %k, %i : index
        %element = memref.load %buffer[%difference] : memref<3xi32>
        memref.store %element, %buffer[%difference] : memref<3xi32>
        scf.reduce 
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
