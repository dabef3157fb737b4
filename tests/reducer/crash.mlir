// What mlir-opt writes when it crashes is reduced as it is.
// RUN: rm -rf %t && mkdir %t && python3 %S/Inputs/pad.py %s 200 > %t/padded.mlir
// RUN: not mlir-opt %t/padded.mlir --pass-pipeline='builtin.module(cse,scf-forall-to-for)' \
// RUN:   --mlir-pass-pipeline-crash-reproducer=%t/crash.mlir 2> /dev/null
// RUN: mlir-assay reduce %t/crash.mlir -o %t/out.mlir --finding-dir %t/bug \
// RUN:   2>&1 | FileCheck %s --check-prefix=LOG
// LOG: signature: compiler-crash/scf-forall-to-for/

// RUN: FileCheck %s < %t/out.mlir --implicit-check-not=affine
// CHECK: scf.forall
// CHECK: pipeline: "builtin.module(scf-forall-to-for)"

// RUN: exits 1 %t/bug/repro.sh | FileCheck %s --check-prefix=REPRO
// REPRO: FAULT: mlir-opt crashes

func.func @main() {
  %c2 = arith.constant 2 : index
  %seed = arith.constant dense<9> : tensor<4xindex>
  %res = scf.forall (%k) in (4) shared_outs(%acc = %seed) -> (tensor<4xindex>) {
    %cell = tensor.from_elements %k : tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %cell into %acc[%k] [1] [1] : tensor<1xindex> into tensor<4xindex>
    }
  }
  %v = tensor.extract %res[%c2] : tensor<4xindex>
  vector.print %v : index
  return
}
