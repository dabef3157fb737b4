// RUN: rm -rf %t && split-file %s %t

// A fold is named, whichever pass applied it.
// RUN: mlir-assay reduce %t/fold.mlir --pass-pipeline=sccp -o %t/out.mlir 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FOLD
// FOLD: pattern: fold of index.ceildivs
// FOLD: signature: {{.*}}/canonicalize/fold-of-index.ceildivs

// A pass that only runs the culprit gives way to it.
// RUN: mlir-assay reduce %t/groups.mlir -o %t/out.mlir \
// RUN:   --pass-pipeline='inline{default-pipeline=cse}' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=INNER
// INNER: signature: miscompile/cse/pass+async.create_group

//--- fold.mlir
func.func @main() {
  %least = arith.constant -9223372036854775808 : index
  %c2 = arith.constant 2 : index
  %half = index.ceildivs %least, %c2
  vector.print %half : index
  return
}

//--- groups.mlir
func.func @main() {
  %c1 = arith.constant 1 : index
  %first = async.create_group %c1 : !async.group
  %second = async.create_group %c1 : !async.group
  %token = async.execute {
    async.yield
  }
  %0 = async.add_to_group %token, %first : !async.token
  %1 = async.add_to_group %token, %second : !async.token
  async.await_all %first
  async.await_all %second
  return
}
