// index.ceildivs is lowered wrongly by every route. The conversion of arith
// comes first, but is not to blame for that.
// RUN: exits 1 mlir-assay check %s --pass-pipeline=convert-arith-to-llvm --json \
// RUN:   | FileCheck %s --check-prefixes=CHECK,LATER
// LATER: "pass":"convert-to-llvm"
// RUN: exits 1 mlir-assay check %s --pass-pipeline=convert-index-to-llvm --json \
// RUN:   | FileCheck %s --check-prefixes=CHECK,OWN
// OWN: "pass":"convert-index-to-llvm"
// CHECK-SAME: "signature":"miscompile/convert-to-llvm/pass{{.*}}+index.ceildivs"

func.func @kernel(%n: index) {
  %largest = arith.constant 9223372036854775807 : index
  %quotient = index.ceildivs %largest, %n
  vector.print %quotient : index
  return
}
func.func @main() {
  %minus_one = arith.constant -1 : index
  call @kernel(%minus_one) : (index) -> ()
  return
}
