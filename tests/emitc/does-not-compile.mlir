// This compiler has no type int16_t to speak of, so one case of the batch is
// rejected. The other still runs.
// RUN: printf '#include <stdint.h>\n#define int16_t no_such_type\n' > %t.h
// RUN: exits 1 env CC="cc -include %t.h" mlir-assay check %s --oracles=emitc --pass-pipeline= | FileCheck %s

// CHECK: invalid-ir in {{.*}}: the emitted code does not compile as C: {{.*}}no_such_type
func.func @main() {
  %x = arith.constant 1 : i16
  vector.print %x : i16
  return
}

// -----

// CHECK: : pass
func.func @main() {
  %x = arith.constant 1 : i32
  vector.print %x : i32
  return
}
