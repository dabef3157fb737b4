//===- LLVMTest.cpp - The llvm and complex dialects -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ProgramTest.h"

using namespace assay;

using LLVMTest = ProgramTest;

TEST_F(LLVMTest, APointerStaysWithItsAllocation) {
  expectTwins(R"mlir(
    %p = llvm.alloca %two x i32 : (i32) -> !llvm.ptr
    %q = llvm.getelementptr %p[$[2|1]$] : (!llvm.ptr) -> !llvm.ptr, i32
    llvm.store %one, %q : i32, !llvm.ptr)mlir",
              "out-of-bounds: 'llvm.store' writes 4 bytes at byte 8");
  expectTwins(R"mlir(
    %p = llvm.alloca %two x i32 : (i32) -> !llvm.ptr
    %far = llvm.getelementptr $[inbounds|]$ %p[3] : (!llvm.ptr) -> !llvm.ptr, i32
    %q = llvm.getelementptr %far[-2] : (!llvm.ptr) -> !llvm.ptr, i32
    llvm.store %one, %q : i32, !llvm.ptr)mlir",
              "uses poison as a pointer");
  expectTwins(R"mlir(
    %p = llvm.alloca %two x i32 : (i32) -> !llvm.ptr
    %last = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
    %q = llvm.getelementptr $[nuw|inbounds]$ %last[-1] : (!llvm.ptr) -> !llvm.ptr, i32
    llvm.store %one, %q : i32, !llvm.ptr)mlir",
              "uses poison as a pointer");
  expectTwins(R"mlir(
    %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    %q = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    %from = llvm.ptrtoint %p : !llvm.ptr to i64
    %to = llvm.ptrtoint %q : !llvm.ptr to i64
    %gap = llvm.sub %to, %from : i64
    %r = $[llvm.getelementptr %p[%gap] : (!llvm.ptr, i64) -> !llvm.ptr, i8|llvm.inttoptr %to : i64 to !llvm.ptr]$
    llvm.store %one, %r : i32, !llvm.ptr)mlir",
              "uses poison as a pointer");
}

TEST_F(LLVMTest, TheAllocatorIsChecked) {
  expectTwins(R"mlir(
    llvm.func @malloc(i64) -> !llvm.ptr
    llvm.func @free(!llvm.ptr)
    ---
    %n = llvm.mlir.constant(8 : i64) : i64
    %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
    %q = llvm.getelementptr %p[$[1|0]$] : (!llvm.ptr) -> !llvm.ptr, i32
    llvm.call @free(%q) : (!llvm.ptr) -> ()
    $[|%x = llvm.load %p : !llvm.ptr -> i32]$)mlir",
              "invalid-free", "use-after-free");
  expectTwins(R"mlir(
    llvm.func @malloc(i64) -> !llvm.ptr
    llvm.func @free(!llvm.ptr)
    ---
    %n = llvm.mlir.constant(8 : i64) : i64
    %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
    $[|llvm.call @free(%p) : (!llvm.ptr) -> ()]$)mlir",
              "leak");
}

TEST_F(LLVMTest, AggregatesLieInMemoryAsOnTheHost) {
  expectTwins(R"mlir(
    llvm.mlir.global private $[constant|]$ @g() : !llvm.struct<(i8, array<2 x i64>)> {
      %blank = llvm.mlir.zero : !llvm.struct<(i8, array<2 x i64>)>
      %x = llvm.mlir.constant(7 : i64) : i64
      %s = llvm.insertvalue %x, %blank[1, 1] : !llvm.struct<(i8, array<2 x i64>)>
      llvm.return %s : !llvm.struct<(i8, array<2 x i64>)>
    }
    ---
    %p = llvm.mlir.addressof @g : !llvm.ptr
    %q = llvm.getelementptr %p[16] : (!llvm.ptr) -> !llvm.ptr, i8
    %x = llvm.load %q : !llvm.ptr -> i32
    vector.print %x : i32
    llvm.store %one, %q : i32, !llvm.ptr)mlir",
              "write-to-constant", "prints 7");
  expect(R"mlir(
    %p = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
    %v = llvm.mlir.constant(dense<[true, false, true]> : vector<3xi1>) : vector<3xi1>
    llvm.store %v, %p : vector<3xi1>, !llvm.ptr
    %x = llvm.load %p : !llvm.ptr -> i3
    vector.print %x : i3)mlir",
         "prints -3");
}

TEST_F(LLVMTest, FlagsMakePoison) {
  expectTwins(R"mlir(
    %x = llvm.or $[disjoint|]$ %one, %one : i32
    vector.print %x : i32)mlir",
              "uses poison", "prints 1");
  expectTwins(R"mlir(
    %x = llvm.sub %one, %two $[overflow<nuw>|overflow<nsw>]$ : i32
    vector.print %x : i32)mlir",
              "uses poison", "prints -1");
  expectTwins(R"mlir(
    %x = llvm.sdiv $[exact|]$ %one, %two : i32
    vector.print %x : i32)mlir",
              "uses poison", "prints 0");
  expectTwins(R"mlir(
    %x = "llvm.intr.ctlz"(%zero) <{is_zero_poison = $[true|false]$}> : (i32) -> i32
    vector.print %x : i32)mlir",
              "uses poison", "prints 32");
  expectTwins(R"mlir(
    %nan = llvm.mlir.constant(0x7FC00000 : f32) : f32
    %x = llvm.fcmp "une" %nan, %nan {fastmathFlags = #llvm.fastmath<$[nnan|ninf]$>} : f32
    vector.print %x : i1)mlir",
              "uses poison", "prints 1");
  expectTwins(R"mlir(
    %least = llvm.mlir.constant(-128 : i8) : i8
    %by = llvm.mlir.constant($[-1|-3]$ : i8) : i8
    %x = llvm.srem %least, %by : i8
    vector.print %x : i8)mlir",
              "divides the least integer by -1", "prints -2");
}

TEST_F(LLVMTest, AMemRefAndItsDescriptorAreOneValue) {
  expectTwins(R"mlir(
    !d = !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    ---
    %m = memref.alloca() : memref<4xi32>
    memref.store %two, %m[%c1] : memref<4xi32>
    %d = builtin.unrealized_conversion_cast %m : memref<4xi32> to !d
    %offset = builtin.unrealized_conversion_cast $[%c4|%c1]$ : index to i64
    %moved = llvm.insertvalue %offset, %d[2] : !d
    %v = builtin.unrealized_conversion_cast %moved : !d to memref<?xi32, strided<[1], offset: ?>>
    %x = memref.load %v[%c0] : memref<?xi32, strided<[1], offset: ?>>
    vector.print %x : i32)mlir",
              "out-of-bounds", "prints 2");
}

TEST_F(LLVMTest, AStackThatGrowsWithALoopOverflows) {
  options.limits.stackBytes = 1000;
  expectTwins(R"mlir(
    scf.for %i = %c0 to %c4 step %c1 {
      %saved = llvm.intr.stacksave : !llvm.ptr
      %p = llvm.alloca %four x !llvm.array<100 x i8> : (i32) -> !llvm.ptr
      $[|llvm.intr.stackrestore %saved : !llvm.ptr]$
    })mlir",
              "runtime-crash: 'llvm.alloca' overflows the stack");
}

TEST_F(LLVMTest, AtomicsDoNotRace) {
  expectTwins(R"mlir(
    %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %zero, %p : i32, !llvm.ptr
    scf.parallel (%i) = (%c0) to (%c3) step (%c1) {
      $[llvm.store %two, %p : i32, !llvm.ptr|%old = llvm.atomicrmw add %p, %two monotonic : !llvm.ptr, i32]$
    }
    %x = llvm.load %p : !llvm.ptr -> i32
    vector.print %x : i32)mlir",
              "data-race", "prints 6");
}

TEST_F(LLVMTest, ACopyMustNotOverlap) {
  expectTwins(R"mlir(
    %p = llvm.alloca %four x i8 : (i32) -> !llvm.ptr
    %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
    "llvm.intr.$[memcpy|memmove]$"(%q, %p, %two) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ())mlir",
              "overwrites bytes that it copies");
}

TEST_F(LLVMTest, ComplexNumbersCompute) {
  expectTwins(R"mlir(
    %x = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
    %y = complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>
    %z = complex.$[mul|div]$ %x, %y : complex<f32>
    %re = complex.re %z : complex<f32>
    %im = complex.im %z : complex<f32>
    %abs = complex.abs %x : complex<f32>
    vector.print %re : f32
    vector.print %im : f32
    vector.print %abs : f32)mlir",
              "prints 11 -2 5", "prints -1 2 5");
}
