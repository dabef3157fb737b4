// corpus format: 1
// passes: builtin.module(inline{default-pipeline=''})
// status: known
// pass: inline
// kind: invalid-ir
// signature: invalid-ir/inline/no-affine-dimension-or-symbol
// wrong on: 21 22
// why: A callee's argument is a valid affine symbol, but the counter of the affine.for that takes its place is none.
// on main: open
// found by: fuzzing
module {
  func.func private @f6(%n: index, %buffer: memref<1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    affine.store %c0_i32, %buffer[symbol(%n)] : memref<1xi32>
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1xi32>
    affine.for %i = 0 to 1 {
      func.call @f6(%i, %buffer) : (index, memref<1xi32>) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline{default-pipeline=''})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
