// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})
// status: known
// pass: arith-int-range-narrowing
// kind: runtime-crash
// signature: miscompile/arith-int-range-narrowing/NarrowCmpI/arith.cmpi
// variant of: narrowing-ignores-signedness
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %sum = arith.addi %c0, %c0 : index
    %condition = arith.cmpi slt, %sum, %c1 : index
    cf.assert %condition, "ERROR: Runtime op verification failed\0A%subview = memref.subview %alloca[0, 0] [1, 4] [1, 1] : memref<1x4xi32> to memref<4xi32, strided<[1]>>\0A^ subview runs out-of-bounds along dimension 0\0ALocation: loc(\22pinned\22)"
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
