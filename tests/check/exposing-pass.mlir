// lower-vector-multi-reduction only exposes a fault of the conversion, whose
// masked maximum starts from the wrong number.

// RUN: exits 1 mlir-assay check %s --identify=false --pass-pipeline='convert-arith-to-llvm, \
// RUN:   func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})' | FileCheck %s
// CHECK: wrong-result in convert-

func.func @maximum(%mask: vector<1x2xi1>, %values: vector<1x2xf32>, %start: vector<1xf32>) {
  %max = vector.mask %mask {
    vector.multi_reduction <maximumf>, %values, %start [1] : vector<1x2xf32> to vector<1xf32>
  } : vector<1x2xi1> -> vector<1xf32>
  vector.print %max : vector<1xf32>
  return
}

func.func @main() {
  %mask = arith.constant dense<[[true, false]]> : vector<1x2xi1>
  %values = arith.constant dense<-8.0> : vector<1x2xf32>
  %start = arith.constant dense<-9.0> : vector<1xf32>
  call @maximum(%mask, %values, %start) : (vector<1x2xi1>, vector<1x2xf32>, vector<1xf32>) -> ()
  return
}
