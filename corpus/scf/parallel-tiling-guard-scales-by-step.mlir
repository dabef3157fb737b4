// corpus format: 1
// passes: builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=4 no-min-max-bounds=true}))
// expected: 1
// status: known
// pass: scf-parallel-loop-tiling
// kind: wrong-result
// actual: 0
// signature: miscompile/scf-parallel-loop-tiling/pass+no-min-max-bounds+scf.parallel+step
// wrong on: 16 17 19 20 21 22
// why: The in-range guard multiplies the inner counter by the step, which it already holds, so the later iterations of a tile are skipped.
// report: https://github.com/llvm/llvm-project/issues/203693
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %buffer = memref.alloca() : memref<3xi32>
  linalg.fill ins(%zero : i32) outs(%buffer : memref<3xi32>)
  scf.parallel (%i) = (%c0) to (%c3) step (%c2) {
    memref.store %one, %buffer[%i] : memref<3xi32>
    scf.reduce
  }
  %element = memref.load %buffer[%c2] : memref<3xi32>
  vector.print %element : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=4 no-min-max-bounds=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
