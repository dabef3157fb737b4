// A crash that mlir-opt survives by luck is shown as a memory error.
// REQUIRES: memcheck, nightly
// RUN: rm -rf %t && mkdir %t
// RUN: mlir-assay reduce %s --load-pass-plugin=%assay_libs/AssayPlantedFaults.so \
// RUN:   --pass-pipeline=planted-lucky -o %t/out.mlir --finding-dir %t/bug
// RUN: exits 1 %t/bug/repro.sh | FileCheck %s
// CHECK: depends on uninitialised value
// CHECK: FAULT: valgrind finds a memory error in assay::crashByChance

// A memory error in another function is not this fault.
// RUN: sed -i "s/^frame=.*/frame=mlir::simplifyRegions/" %t/bug/repro.sh
// RUN: %t/bug/repro.sh | FileCheck %s --check-prefix=ELSEWHERE
// ELSEWHERE: no fault: the pipeline succeeds{{$}}

func.func @main() {
  %c2 = arith.constant 2 : index
  vector.print %c2 : index
  return
}
