// Each conversion to LLVM is judged by the interpreter alone, and a fault that
// is planted in one is blamed on that one.

// DEFINE: %{check} = mlir-assay check %s --oracles=steps --identify=false --json \
// DEFINE:   --pass-pipeline=convert-vector-to-llvm,finalize-memref-to-llvm,convert-math-to-llvm,convert-arith-to-llvm,convert-index-to-llvm,convert-func-to-llvm,convert-cf-to-llvm,reconcile-unrealized-casts
// DEFINE: %{edited} = exits 1 %{check} --opt %S/Inputs/edited-opt

// RUN: %{check} | grep '"passes_checked":8'
// RUN: env PASS=convert-vector-to-llvm EDIT='s/llvm.intr.vector.reduce.add/llvm.intr.vector.reduce.mul/' \
// RUN:   %{edited} | grep '"pass":"convert-vector-to-llvm"' | grep wrong-result
// RUN: env PASS=finalize-memref-to-llvm EDIT='/llvm.call @free/d' \
// RUN:   %{edited} | grep '"pass":"finalize-memref-to-llvm"' | grep leak
// RUN: env PASS=convert-math-to-llvm EDIT='s/llvm.intr.ctpop/llvm.intr.bitreverse/' \
// RUN:   %{edited} | grep '"pass":"convert-math-to-llvm"' | grep wrong-result
// RUN: env PASS=convert-arith-to-llvm EDIT='s/llvm.sext/llvm.zext/' \
// RUN:   %{edited} | grep '"pass":"convert-arith-to-llvm"' | grep wrong-result
// RUN: env PASS=convert-index-to-llvm EDIT='s/llvm.udiv/llvm.urem/' \
// RUN:   %{edited} | grep '"pass":"convert-index-to-llvm"' | grep wrong-result
// RUN: env PASS=convert-cf-to-llvm EDIT='s/(llvm.cond_br[^^]*)\^bb1, \^bb2/\1^bb2, ^bb1/;s/\[\^bb1, \^bb2\]/[^bb2, ^bb1]/' \
// RUN:   %{edited} | grep '"pass":"convert-cf-to-llvm"' | grep wrong-result

func.func private @show(memref<2xi32>)

func.func @work(%v: vector<2xi32>, %small: i8, %n: index, %flag: i1) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<2xi32>
  %sum = vector.reduction <add>, %v : vector<2xi32> into i32
  %ones = math.ctpop %sum : i32
  %wide = arith.extsi %small : i8 to i32
  memref.store %ones, %m[%c0] : memref<2xi32>
  memref.store %wide, %m[%c1] : memref<2xi32>
  call @show(%m) : (memref<2xi32>) -> ()
  memref.dealloc %m : memref<2xi32>
  %more = arith.addi %n, %n : index
  %ratio = index.divu %more, %n
  cf.cond_br %flag, ^yes, ^no
^yes:
  return %ratio : index
^no:
  vector.print %flag : i1
  return %n : index
}

func.func @main() -> index {
  %v = arith.constant dense<[3, 4]> : vector<2xi32>
  %small = arith.constant -5 : i8
  %n = arith.constant 9 : index
  %flag = arith.constant true
  %r = call @work(%v, %small, %n, %flag) : (vector<2xi32>, i8, index, i1) -> index
  return %r : index
}
