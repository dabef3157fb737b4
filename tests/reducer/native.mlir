// A fault of a conversion to LLVM.
// RUN: rm -rf %t && mkdir %t
// RUN: mlir-assay reduce %s --pass-pipeline=cse,convert-index-to-llvm \
// RUN:   -o %t/out.mlir --finding-dir %t/bug 2>&1 | FileCheck %s
// CHECK: pattern: ConvertIndexCeilDivS
// CHECK: signature: miscompile/convert-to-llvm/pass+extreme+index.ceildivs

// The culprit stays in the case, though the harness would run it anyway.
// RUN: FileCheck %s --check-prefix=CASE < %t/out.mlir
// CASE: pipeline: "builtin.module(convert-index-to-llvm)"

// RUN: exits 1 %t/bug/repro.sh | FileCheck %s --check-prefix=REPRO
// REPRO: FAULT: the program prints something else

func.func @div(%a: index, %b: index) -> index {
  %q = index.ceildivs %a, %b
  return %q : index
}
func.func @main() {
  %a = index.constant -9223372036854775808
  %b = index.constant 7
  %q = func.call @div(%a, %b) : (index, index) -> index
  %x = arith.index_cast %q : index to i64
  vector.print %x : i64
  return
}
