func.func private @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}
func.func @main() {
  %seven = arith.constant 7 : i32
  %result = call @twice(%seven) : (i32) -> i32
  vector.print %result : i32
  return
}
