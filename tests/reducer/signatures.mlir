// Two bugs in one pass get two signatures.
// RUN: rm -rf %t && split-file %s %t
// RUN: exits 1 mlir-assay check %t/order.mlir %t/view.mlir \
// RUN:   --pass-pipeline='func.func(affine-loop-fusion)' | FileCheck %s
// CHECK: signature: miscompile/affine-loop-fusion/pass+affine.for+effect-in-loop{{$}}
// CHECK: signature: miscompile/affine-loop-fusion/pass{{.*}}+alias

// A fold has one signature, whichever pass applies it, and in whichever order.
// RUN: exits 1 mlir-assay check %t/fold.mlir --pass-pipeline=canonicalize \
// RUN:   | FileCheck %s --check-prefix=FOLD
// RUN: exits 1 mlir-assay check %t/fold.mlir --pass-pipeline=arith-expand \
// RUN:   | FileCheck %s --check-prefix=FOLD
// FOLD: signature: miscompile/canonicalize/fold-of-affine.for

// A pass that only moves an op goes wrong for the op's whole family.
// RUN: sed s/DIVIDE/remsi/ %t/hoist.mlir > %t/remainder.mlir
// RUN: sed s/DIVIDE/floordivsi/ %t/hoist.mlir > %t/quotient.mlir
// RUN: exits 1 mlir-assay check %t/remainder.mlir %t/quotient.mlir \
// RUN:   --pass-pipeline=loop-invariant-code-motion \
// RUN:   | FileCheck %s --check-prefix=FAMILY
// FAMILY-COUNT-2: signature: miscompile/loop-invariant-code-motion/pass+division

// A pattern is blamed even if a fold mends the invalid IR that it leaves.
// RUN: exits 1 mlir-assay check %t/mended.mlir --pass-pipeline=canonicalize \
// RUN:   | FileCheck %s --check-prefix=MENDED
// MENDED: wrong-result in canonicalize
// MENDED: signature: miscompile/canonicalize/FoldFillWithCopy

// An analysis has one signature, whichever pass believes it.
// RUN: exits 1 mlir-assay check %t/analysis.mlir --pass-pipeline=sccp \
// RUN:   | FileCheck %s --check-prefix=ANALYSIS
// RUN: exits 1 mlir-assay check %t/analysis.mlir \
// RUN:   --pass-pipeline=remove-dead-values \
// RUN:   | FileCheck %s --check-prefix=ANALYSIS
// ANALYSIS: signature: miscompile/dataflow/pass{{.*}}+scf.forall

// A wrong type has one signature, however the verifier words it.
// DEFINE: %{pad} = %S/../../corpus/linalg/unit-dims-of-pad-with-dynamic-result
// RUN: exits 1 mlir-assay check %{pad}.mlir %{pad}-5.mlir \
// RUN:   | FileCheck %s --check-prefix=WORDING
// WORDING: specified type
// WORDING: signature: [[SIGNATURE:.*wrong-type.*]]
// WORDING: type of return operand
// WORDING: signature: [[SIGNATURE]]

//--- mended.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %large = arith.constant 65535 : i32
  %wide = tensor.empty() : tensor<1xi32>
  %narrow = tensor.empty() : tensor<1xi16>
  %filled = linalg.fill ins(%large : i32) outs(%wide : tensor<1xi32>) -> tensor<1xi32>
  %copy = linalg.copy ins(%filled : tensor<1xi32>) outs(%narrow : tensor<1xi16>) -> tensor<1xi16>
  %element = tensor.extract %copy[%c0] : tensor<1xi16>
  vector.print %element : i16
  return
}

//--- analysis.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant dense<0> : tensor<1xi32>
  %one = arith.constant dense<1> : tensor<1xi32>
  %last = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %zero) -> tensor<1xi32> {
    %same = scf.forall (%j) in (1) shared_outs(%out = %one) -> tensor<1xi32> {
      scf.forall.in_parallel {}
    }
    scf.yield %same : tensor<1xi32>
  }
  %element = tensor.extract %last[%c0] : tensor<1xi32>
  vector.print %element : i32
  return
}

//--- fold.mlir
func.func @main() {
  affine.for %i = 0 to min affine_map<() -> (0, 0)>() {
    affine.for %j = max affine_map<(d0) -> (0, d0)>(%i) to 0 {
      vector.print %j : index
    }
  }
  return
}

//--- hoist.mlir
func.func @main() {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  scf.for %i = %zero to %zero step %one : i32 {
    %result = arith.DIVIDE %one, %zero : i32
    vector.print %result : i32
  }
  return
}

//--- order.mlir
func.func @stage(%data: memref<5xi32>, %tmp: memref<5xi32>) {
  %ten = arith.constant 10 : i32
  affine.for %k = 0 to 5 {
    %head = affine.load %data[0] : memref<5xi32>
    %v = arith.addi %head, %ten : i32
    affine.store %v, %tmp[%k] : memref<5xi32>
  }
  affine.for %k = 0 to 5 {
    %v = affine.load %tmp[%k] : memref<5xi32>
    affine.store %v, %data[%k] : memref<5xi32>
  }
  return
}
func.func @main() {
  %four = arith.constant 4 : i32
  %data = memref.alloca() : memref<5xi32>
  %tmp = memref.alloca() : memref<5xi32>
  linalg.fill ins(%four : i32) outs(%data : memref<5xi32>)
  func.call @stage(%data, %tmp) : (memref<5xi32>, memref<5xi32>) -> ()
  %v = affine.load %data[4] : memref<5xi32>
  vector.print %v : i32
  return
}

//--- view.mlir
func.func @stage(%patch: memref<2xi32>, %mid: memref<6xi32>, %dst: memref<6xi32>) {
  %base = arith.constant 3 : i32
  affine.for %k = 0 to 6 {
    affine.store %base, %mid[%k] : memref<6xi32>
  }
  %window = memref.subview %mid[2] [2] [1] : memref<6xi32> to memref<2xi32, strided<[1], offset: 2>>
  memref.copy %patch, %window : memref<2xi32> to memref<2xi32, strided<[1], offset: 2>>
  affine.for %k = 0 to 6 {
    %v = affine.load %mid[%k] : memref<6xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %dst[%k] : memref<6xi32>
  }
  return
}
func.func @main() {
  %twenty = arith.constant 20 : i32
  %patch = memref.alloca() : memref<2xi32>
  %mid = memref.alloca() : memref<6xi32>
  %dst = memref.alloca() : memref<6xi32>
  linalg.fill ins(%twenty : i32) outs(%patch : memref<2xi32>)
  func.call @stage(%patch, %mid, %dst) : (memref<2xi32>, memref<6xi32>, memref<6xi32>) -> ()
  %v = affine.load %dst[3] : memref<6xi32>
  vector.print %v : i32
  return
}
