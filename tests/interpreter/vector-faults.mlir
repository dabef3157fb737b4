// Each case is run with a value of N that must fault, and a near one that must not.
// RUN: rm -rf %t && split-file %s %t
// RUN: sed 's/\bN\b/2/' %t/lane | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=LANE
// RUN: sed 's/\bN\b/1/' %t/lane | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/load | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=LOAD
// RUN: sed 's/\bN\b/2/' %t/load | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/store | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=STORE
// RUN: sed 's/\bN\b/2/' %t/store | mlir-assay run -
// RUN: sed 's/\bN\b/1/' %t/aligned | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=ALIGNED
// RUN: sed 's/\bN\b/2/' %t/aligned | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/promise | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=PROMISE
// RUN: sed 's/\bN\b/2/' %t/promise | mlir-assay run -
// RUN: sed 's/\bN\b/1/' %t/padded-row | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=PROMISE
// RUN: sed 's/\bN\b/0/' %t/padded-row | mlir-assay run -
// RUN: sed 's/\bN\b/2/' %t/masked | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=MASKED
// RUN: sed 's/\bN\b/1/' %t/masked | mlir-assay run -
// RUN: sed 's/\bN\b/0/' %t/scatter | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=SCATTER
// RUN: sed 's/\bN\b/1/' %t/scatter | mlir-assay run -
// RUN: sed 's/<Nx/<9x/g' %t/row | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=LONG-ROW
// RUN: sed 's/<Nx/<2x/g' %t/row | mlir-assay run -

//--- row
// LONG-ROW: 'vector.insert' has a value of shape 9 where it needs 2
func.func @main() {
  %row = arith.constant dense<1> : vector<Nxi32>
  %rows = arith.constant dense<0> : vector<1x2xi32>
  %v = vector.insert %row, %rows [0] : vector<Nxi32> into vector<1x2xi32>
  vector.print %v : vector<1x2xi32>
  return
}

//--- lane
// LANE: error: {{.*}}poison
func.func @main() {
  %n = arith.constant N : index
  %v = arith.constant dense<[1, 2]> : vector<2xi32>
  %x = vector.extract %v[%n] : i32 from vector<2xi32>
  vector.print %x : i32
  return
}

//--- load
// LOAD: error: {{.*}}vector.load
func.func @main() {
  %n = arith.constant N : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %x = vector.load %b[%n] : memref<4xi32>, vector<2xi32>
  return
}

//--- store
// STORE: error: {{.*}}vector.store
func.func @main() {
  %n = arith.constant N : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %v = arith.constant dense<[1, 2]> : vector<2xi32>
  vector.store %v, %b[%n] : memref<4xi32>, vector<2xi32>
  return
}

//--- aligned
// ALIGNED: error: {{.*}}has the alignment 8
func.func @main() {
  %n = arith.constant N : index
  %v = arith.constant dense<[1, 2]> : vector<2xi32>
  %b = memref.alloca() {alignment = 8} : memref<4xi32>
  vector.store %v, %b[%n] {alignment = 8} : memref<4xi32>, vector<2xi32>
  return
}

//--- promise
// PROMISE: error: {{.*}}vector.transfer_read
func.func @main() {
  %n = arith.constant N : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %padded = vector.transfer_read %b[%n], %one : memref<4xi32>, vector<2xi32>
  %x = vector.transfer_read %b[%n], %one {in_bounds = [true]} : memref<4xi32>, vector<2xi32>
  return
}

//--- padded-row
func.func @main() {
  %n = arith.constant N : index
  %c1 = arith.constant 1 : index
  %b = memref.alloca() : memref<1x1xindex>
  %x = vector.transfer_read %b[%n, %c1], %c1 {in_bounds = [true, false]} : memref<1x1xindex>, vector<1x1xindex>
  return
}

//--- masked
// MASKED: error: {{.*}}vector.maskedstore
func.func @main() {
  %n = arith.constant N : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %v = arith.constant dense<[1, 2]> : vector<2xi32>
  %c3 = arith.constant 3 : index
  %mask = vector.create_mask %n : vector<2xi1>
  vector.maskedstore %b[%c3], %mask, %v : memref<4xi32>, vector<2xi1>, vector<2xi32>
  return
}

//--- scatter
// SCATTER: error: {{.*}}has the index 0 twice
func.func @main() {
  %n = arith.constant N : index
  %c0 = arith.constant 0 : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %v = arith.constant dense<[1, 2]> : vector<2xi32>
  %mask = vector.constant_mask [2] : vector<2xi1>
  %at = vector.from_elements %c0, %n : vector<2xindex>
  vector.scatter %b[%c0][%at], %mask, %v : memref<4xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32>
  return
}
