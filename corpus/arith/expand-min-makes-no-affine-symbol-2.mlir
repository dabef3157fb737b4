// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})
// status: known
// pass: arith-int-range-narrowing
// kind: invalid-ir
// signature: invalid-ir/arith-int-range-narrowing/NarrowElementwise/no-affine-dimension-or-symbol
// variant of: expand-min-makes-no-affine-symbol
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %n_0: index, %buffer: memref<1xindex>) {
    scf.for %i = %n_0 to %n step %n_0 {
      %difference = arith.subi %n, %n_0 : index
      affine.store %n_0, %buffer[symbol(%difference)] : memref<1xindex>
    }
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %buffer = memref.alloca() : memref<1xindex>
    call @f0(%c1, %c1, %buffer) : (index, index, memref<1xindex>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
