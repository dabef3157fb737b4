// corpus format: 1
// passes: builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds=true}))
// expected: 8 8
// status: known
// pass: scf-parallel-loop-tiling
// kind: wrong-result
// actual: 0 8
// signature: miscompile/scf-parallel-loop-tiling/pass+no-min-max-bounds+scf.parallel
// wrong on: 19 20 21 22
// why: The in-range guard of the tiled body compares unsigned, so iterations with a negative index are skipped.
// report: https://github.com/llvm/llvm-project/issues/223233
// on main: open
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %lo = arith.constant -5 : index
  %blank = arith.constant 0 : i16
  %mark = arith.constant 8 : i16
  %seen = memref.alloca() : memref<7xi16>
  linalg.fill ins(%blank : i16) outs(%seen : memref<7xi16>)
  scf.parallel (%k) = (%lo) to (%c2) step (%c1) {
    %at = arith.addi %k, %c5 : index
    memref.store %mark, %seen[%at] : memref<7xi16>
    scf.reduce
  }
  %first = memref.load %seen[%c0] : memref<7xi16>
  %last = memref.load %seen[%c6] : memref<7xi16>
  vector.print %first : i16
  vector.print %last : i16
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
