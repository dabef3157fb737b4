// LLVM's fast instruction selector crashes here, and mlir-runner never uses it.
// REQUIRES: avx512

// RUN: rm -rf %t && mlir-assay reduce %s --pass-pipeline= --oracles=native \
// RUN:   --reductions=drop-observation --finding-dir %t -o %t.mlir 2>&1 \
// RUN:   | grep -x 'signature: compiler-crash/llvm-back-end/Cannot-emit-physreg-copy-instruction'
// RUN: exits 1 sh %t/repro.sh | FileCheck %s
// CHECK: FAULT: llc -O0 -mcpu={{.+}} crashes

// RUN: FileCheck %s --check-prefix=REPORT --implicit-check-not=OrcJit < %t/report.md
// REPORT: | mlir-translate{{.*}} --mlir-to-llvmir | llc{{.*}} -O0 -mcpu={{.+}}
// REPORT: Machine code

// RUN: exits 0 env LLC=true sh %t/repro.sh

func.func private @make_mask() -> vector<1x1xi1> {
  %mask = arith.constant dense<false> : vector<1x1xi1>
  return %mask : vector<1x1xi1>
}

func.func @main() {
  %zeros = arith.constant dense<0> : vector<1xi32>
  %mask = call @make_mask() : () -> vector<1x1xi1>
  vector.print %zeros : vector<1xi32>
  vector.print %mask : vector<1x1xi1>
  return
}
