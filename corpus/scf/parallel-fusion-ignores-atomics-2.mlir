// corpus format: 1
// passes: builtin.module(scf-parallel-loop-fusion)
// status: known
// pass: scf-parallel-loop-fusion
// kind: data-race
// signature: data-race/scf-parallel-loop-fusion/pass+access+loop+loop-results+nest+scf.parallel
// variant of: parallel-fusion-ignores-atomics
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %buffer = memref.alloc() : memref<1xi32>
    scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
      %result = scf.for %j = %c0 to %c2 step %c1 iter_args(%carried = %c2) -> (index) {
        %element = affine.load %buffer[0] : memref<1xi32>
        %cast = arith.index_cast %element : i32 to index
        scf.yield %cast : index
      }
      scf.reduce 
    }
    scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
      %atomic_rmw = memref.atomic_rmw xori %c0_i32, %buffer[%c0] : (i32, memref<1xi32>) -> i32
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
