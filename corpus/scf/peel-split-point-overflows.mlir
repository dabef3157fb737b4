// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling)
// expected: -6000000000000000000 -2000000000000000000 2000000000000000000
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: -6000000000000000000 -2000000000000000000 2000000000000000000 4446744073709551616
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+scf.for+step
// contested: the loop spans more than half of the range of index, and a maintainer may hold that index arithmetic is assumed not to overflow
// wrong on: 16 17 19 20 21 22
// why: The split point is computed from ub - lb, which overflows when the bounds are more than half of the type's range apart.
// on main: open
// found by: fuzzing
func.func @main() {
  %lower = arith.constant -6000000000000000000 : index
  %upper = arith.constant 5000000000000000000 : index
  %step = arith.constant 4000000000000000000 : index
  scf.for %i = %lower to %upper step %step {
    %cast = arith.index_cast %i : index to i64
    vector.print %cast : i64
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
