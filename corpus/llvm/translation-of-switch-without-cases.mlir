// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: llvm-back-end
// kind: compiler-crash
// signature: compiler-crash/llvm-back-end/mlir::LLVM::detail::connectPHINodes
// wrong on: 16 17 19 20 21 22
// why: For an llvm.switch without cases, the translation to LLVM IR returns before it calls mapBranch. connectPHINodes then finds no branch instruction for the operands of the default destination.
// on main: open
// found by: fuzzing
func.func @jump(%x: i32) -> i32 {
  cf.switch %x : i32, [
    default: ^exit(%x : i32)
  ]
^exit(%y: i32):
  return %y : i32
}
func.func @main() {
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
