// Every route runs C++ as well as C.
// RUN: printf '#include <stdint.h>\n#define int16_t int8_t\n' > %t.h
// RUN: for route in 0 1 2; do \
// RUN:   exits 1 env CXX="c++ -include %t.h" mlir-assay check %s --oracles=emitc --pass-pipeline= \
// RUN:     --identify=false --route $route | FileCheck %s || exit 1; done
// CHECK: wrong-result in convert-to-emitc: observation 1 is 44 instead of 300

// A default campaign goes on without a compiler, and says so.
// RUN: rm -rf %t && env CC=no-such-compiler mlir-assay fuzz --seed 1 --jobs 1 --programs 1 --out %t > %t.log 2>&1; \
// RUN:   FileCheck %s --check-prefix=MISSING < %t.log
// MISSING: note: EmitC is left out: no C compiler: CC names 'no-such-compiler'
// MISSING-NOT: note:
// MISSING: cases: {{[1-9][0-9]*}} pass

func.func @main() {
  %x = arith.constant 300 : i16
  vector.print %x : i16
  return
}
