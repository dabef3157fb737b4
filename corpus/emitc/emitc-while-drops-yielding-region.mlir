// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// status: known
// pass: convert-to-emitc
// kind: runtime-hang
// signature: miscompile/convert-to-emitc/pass+scf.while
// wrong on: 22
// why: WhileLowering::lowerDoWhile skips the second region of an scf.while if it holds only the yield, so the carried values are never updated.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %result = scf.while (%carried = %c0_i32, %carried_0 = %c3_i32) : (i32, i32) -> i32 {
      %condition = arith.cmpi ne, %carried, %c2_i32 : i32
      %sum = arith.addi %carried, %c1_i32 : i32
      scf.condition(%condition) %sum : i32
    } do {
    ^bb0(%carried: i32):
      scf.yield %carried, %c2147483647_i32 : i32, i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
