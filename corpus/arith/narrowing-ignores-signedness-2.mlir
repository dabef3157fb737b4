// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// status: known
// pass: arith-int-range-narrowing
// kind: runtime-crash
// signature: miscompile/arith-int-range-narrowing/NarrowCmpI
// variant of: narrowing-ignores-signedness
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    scf.for %i = %c0 to %c8 step %c8 {
      %condition = arith.cmpi slt, %i, %c8 : index
      cf.assert %condition, "ERROR: Runtime op verification failed\0A%extracted = tensor.extract %cst[%c0, %arg0, %c0] : tensor<9x8x1xi64>\0A^ out-of-bounds access\0ALocation: loc(\22pinned\22)"
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
