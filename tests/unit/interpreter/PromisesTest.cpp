//===- PromisesTest.cpp - What the documentation of ops demands -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ProgramTest.h"
#include "oracles/interpreter/Attributes.h"

#include "llvm/ADT/StringExtras.h"

#include <map>
#include <set>

using namespace assay;

using PromisesTest = ProgramTest;

TEST_F(PromisesTest, AnAccessHasOnlyTheAlignmentThatItsAllocationPromises) {
  expectTwins(R"mlir(
    %m = memref.alloca() {alignment = 64} : memref<8xi32>
    memref.store %one, %m[$[%c1|%c4]$] {alignment = 16} : memref<8xi32>)mlir",
              "'memref.store' has the alignment 16, but starts at byte 4");
  expectTwins(R"mlir(
    %m = memref.alloca() $[|{alignment = 16}]$ : memref<8xi32>
    %x = memref.load %m[%c0] {alignment = 16} : memref<8xi32>)mlir",
              "of an allocation that is aligned to 4");
  expectTwins(R"mlir(
    memref.global @g : memref<8xi32> = dense<1> {alignment = $[16|32]$}
    ---
    %m = memref.get_global @g : memref<8xi32>
    %v = vector.load %m[%c0] {alignment = 32} : memref<8xi32>, vector<8xi32>)mlir",
              "'vector.load' has the alignment 32");
  expectTwins(R"mlir(
    %m = memref.alloca() {alignment = 8} : memref<8xi32>
    %at = arith.constant dense<[0, $[3|2]$]> : vector<2xi32>
    %on = arith.constant dense<true> : vector<2xi1>
    %v = vector.gather %m[%c0][%at], %on, %at {alignment = 8} : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>)mlir",
              "'vector.gather' has the alignment 8, but starts at byte 12");
  expectTwins(R"mlir(
    %m = memref.alloca() {alignment = $[16|64]$} : memref<8xi32>
    %a = memref.assume_alignment %m, 64 : memref<8xi32>)mlir",
              "'memref.assume_alignment' has the alignment 64");
}

TEST_F(PromisesTest, AnAllocationBindsTheSymbolsOfItsLayout) {
  expectTwins(R"mlir(
    %m = memref.alloca()[%c3, %c2] : memref<4xi32, $[strided<[?], offset: ?>|affine_map<(i)[s, t] -> (i * s + t)>]$>
    %b, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<4xi32, $[strided<[?], offset: ?>|affine_map<(i)[s, t] -> (i * s + t)>]$> -> memref<i32>, index, index, index
    vector.print %offset : index
    vector.print %stride : index)mlir",
              "prints 3 2", "prints 2 3");
}

TEST_F(PromisesTest, ALayoutWithoutStridesServesUntilAnOpLooksBehindIt) {
  expectTwins(R"mlir(
    !t = memref<2x2xi32, affine_map<(i, j) -> (j, i)>>
    ---
    %m = memref.alloca() : !t
    memref.store %two, %m[%c1, %c0] : !t
    $[%f = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : !t to memref<4xi32>|]$
    %x = memref.load %m[%c1, %c0] : !t
    vector.print %x : i32)mlir",
              "inconclusive: cannot interpret 'memref.reinterpret_cast'",
              "prints 2");
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<4xi32, affine_map<(i) -> (i floordiv 2, i mod $[1|2]$)>>)mlir",
              "puts two elements in one place");
}

TEST_F(PromisesTest, DistinctObjectsMustNotOverlap) {
  expectTwins(R"mlir(
    %a = memref.alloca() : memref<1xi32>
    %b = memref.alloca() : memref<1xi32>
    %x, %y = memref.distinct_objects %a, $[%a|%b]$ : memref<1xi32>, memref<1xi32>
    memref.store %one, %y[%c0] : memref<1xi32>)mlir",
              "promised to be distinct");
}

TEST_F(PromisesTest, ACounterMustSurviveItsLastStep) {
  expectTwins(R"mlir(
    %from = arith.constant 0 : i8
    %to = arith.constant $[101|100]$ : i8
    %by = arith.constant 100 : i8
    scf.for %i = %from to %to step %by : i8 {})mlir",
              "counter that overflows");
  expectTwins(R"mlir(
    %from = arith.constant 0 : i8
    %to = arith.constant $[201|200]$ : i8
    %by = arith.constant 100 : i8
    scf.for unsigned %i = %from to %to step %by : i8 {})mlir",
              "counter that overflows");
  expectTwins(R"mlir(
    affine.for %i = 9223372036854775800 to 9223372036854775807 step $[4|7]$ {})mlir",
              "counter that overflows");
  expectTwins(R"mlir(
    scf.forall (%i) = (9223372036854775800) to (9223372036854775807) step ($[4|7]$) {})mlir",
              "counter that overflows");
}

TEST_F(PromisesTest, AStepMustBePositiveInAnEmptyLoopToo) {
  expectTwins(R"mlir(
    %by = arith.subi %c1, $[%c1|%c0]$ : index
    scf.parallel (%i) = (%c2) to (%c2) step (%by) {})mlir",
              "has a step that is not positive");
}

TEST_F(PromisesTest, IndexOpsKeepToTheirBasis) {
  expectTwins(R"mlir(
    %r:2 = affine.delinearize_index $[%c4|%c3]$ into (2, 2) : index, index)mlir",
              "has the index 4, beyond its basis");
  expectTwins(R"mlir(
    %r:3 = affine.delinearize_index %c0 into (%c1, $[%huge|%c4]$, 2) : index, index, index)mlir",
              "basis whose product overflows");
  expectTwins(R"mlir(
    %r = affine.linearize_index [$[%c2|%c1]$, %c0] by (2, 2) : index)mlir",
              "beyond its outer bound 2");
  expectTwins(R"mlir(
    %r = affine.linearize_index $[disjoint|]$ [%c0, %c3] by (2) : index)mlir",
              "wrongly 'disjoint'");
}

TEST_F(PromisesTest, AnAssignedReductionNeedsOneIteration) {
  expectTwins(R"mlir(
    %r = affine.parallel (%i) = (0) to ($[2|1]$) reduce ("assign") -> i32 {
      affine.yield %two : i32
    }
    vector.print %r : i32)mlir",
              "uninitialized-read", "prints 2");
}

TEST_F(PromisesTest, AnAddressDoesNotWrapIntoBounds) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<4xi32>
    %v = memref.reinterpret_cast %m to offset: [$[%huge|%c3]$], sizes: [1], strides: [1] : memref<4xi32> to memref<1xi32, strided<[1], offset: ?>>
    memref.store %one, %v[%c0] : memref<1xi32, strided<[1], offset: ?>>)mlir",
              "out-of-bounds");
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<8xi8>
    %v = memref.reinterpret_cast %m to offset: [0], sizes: [5], strides: [%huge] : memref<8xi8> to memref<5xi8, strided<[?]>>
    %x = memref.load %v[$[%c4|%c0]$] : memref<5xi8, strided<[?]>>)mlir",
              "out-of-bounds");
}

TEST_F(PromisesTest, ATransferStartsInARowThatExists) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<2x2xi32>
    %v = vector.transfer_read %m[$[%c2|%c1]$, %c4], %two : memref<2x2xi32>, vector<1xi32>
    vector.print %v : vector<1xi32>)mlir",
              "starts at [2, 4], outside the shape [2, 2]", "prints ( 2 )");
  expectTwins(R"mlir(
    %t = tensor.empty() : tensor<2x2xi32>
    %v = arith.constant dense<1> : vector<1xi32>
    %r = vector.transfer_write %v, %t[$[%c2|%c1]$, %c4] : vector<1xi32>, tensor<2x2xi32>)mlir",
              "out-of-bounds");
}

TEST_F(PromisesTest, OnlyAPassMayGatherFromLaterRows) {
  options.isSource = false;
  expectTwins(R"mlir(
    %t = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    %at = arith.constant dense<[1, $[3|2]$]> : vector<2xi32>
    %on = arith.constant dense<true> : vector<2xi1>
    %v = vector.gather %t[%c0, %c1][%at], %on, %at : tensor<2x2xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    vector.print %v : vector<2xi32>)mlir",
              "out-of-bounds", "prints ( 3 4 )");
  options.isSource = true;
  EXPECT_TRUE(interpret(*program, options).fault);
}

TEST_F(PromisesTest, NeitherACloneNorItsSourceMayChange) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<1xi32>
    %c = bufferization.clone %m : memref<1xi32> to memref<1xi32>
    $[|memref.dealloc %c : memref<1xi32>]$
    memref.store %one, %m[%c0] : memref<1xi32>)mlir",
              "write-to-constant");
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<2xi32>
    %first = memref.subview %m[0][1][1] : memref<2xi32> to memref<1xi32, strided<[1]>>
    %c = bufferization.clone %first : memref<1xi32, strided<[1]>> to memref<1xi32>
    $[memref.store %one, %c[%c0] : memref<1xi32>|memref.store %one, %m[%c1] : memref<2xi32>]$
    memref.dealloc %c : memref<1xi32>)mlir",
              "write-to-constant");
}

TEST_F(PromisesTest, ATensorEndsWithItsDealloc) {
  expectTwins(R"mlir(
    %t = bufferization.alloc_tensor() : tensor<1xi32>
    $[bufferization.dealloc_tensor %t : tensor<1xi32>|]$
    %x = tensor.extract %t[%c0] : tensor<1xi32>)mlir",
              "undefined-behavior");
}

TEST_F(PromisesTest, ADMAHoldsItsBuffersUntilTheWait) {
  expectTwins(R"mlir(
    %a = memref.alloca() : memref<4xi32>
    %b = memref.alloca() : memref<4xi32, 1>
    %tag = memref.alloca() : memref<2xi32>
    memref.dma_start %a[%c0], %b[%c0], %c2, %tag[%c0] : memref<4xi32>, memref<4xi32, 1>, memref<2xi32>
    %outside = memref.load %b[%c2] : memref<4xi32, 1>
    memref.dma_wait %tag[$[%c1|%c0]$], %c2 : memref<2xi32>
    %x = memref.load %b[%c1] : memref<4xi32, 1>)mlir",
              "DMA has not been waited for");
}

TEST_F(PromisesTest, TheBodiesOfParallelOpsRunInNoOrder) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<2xi32>
    %sum = memref.alloca() : memref<i32>
    linalg.map outs(%m : memref<2xi32>) (%old: i32) {
      $[memref.store %one, %sum[] : memref<i32>|%x = memref.load %sum[] : memref<i32>]$
      linalg.yield %one : i32
    })mlir",
              "data-race");
  expectTwins(R"mlir(
    %sum = memref.alloca() : memref<i32>
    %t = tensor.generate {
    ^bb0(%i: index):
      memref.store %one, %sum[] : memref<i32>
      tensor.yield %one : i32
    } : tensor<$[2|1]$xi32>)mlir",
              "data-race");
}

TEST_F(PromisesTest, PackedLanesGetNoVerdict) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<8x$[i1|i8]$>
    %v = vector.load %m[%c0] : memref<8x$[i1|i8]$>, vector<8x$[i1|i8]$>)mlir",
              "whose lanes a target may pack");
}

TEST_F(PromisesTest, AnAttributeThatIsNotHeededGetsNoVerdict) {
  expectTwins(
      R"mlir(
    %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    %x = llvm.load %p $[invariant|{nontemporal}]$ : !llvm.ptr -> i32)mlir",
      "inconclusive: cannot interpret 'llvm.load': the attribute 'invariant'");
  expectTwins(R"mlir(
    func.func @f(%a: memref<i32> {llvm.noalias}, %b: memref<i32>) { return }
    ---
    %m = memref.alloca() : memref<i32>
    %other = memref.alloca() : memref<i32>
    call @f(%m, $[%m|%other]$) : (memref<i32>, memref<i32>) -> ())mlir",
              "the attribute 'llvm.noalias'");
}

TEST_F(PromisesTest, ALibraryFunctionHasItsMeaningOrNoVerdict) {
  expect(R"mlir(
    func.func private @abs(i32) -> i32
    func.func private @sqrtf(f32) -> f32
    ---
    %minus = arith.constant -9 : i32
    %nine = call @abs(%minus) : (i32) -> i32
    %real = arith.sitofp %nine : i32 to f32
    %root = call @sqrtf(%real) : (f32) -> f32
    vector.print %root : f32)mlir",
         "prints 3");
  expectTwins(R"mlir(
    func.func private @$[rand|mine]$() -> i32
    ---
    %x = call @$[rand|mine]$() : () -> i32)mlir",
              "the function @rand of the C library", "prints @mine()");
  expectTwins(R"mlir(
    func.func private @mlirAsyncRuntime$[CreateToken|PrintCurrentThreadId]$()
    ---
    call @mlirAsyncRuntime$[CreateToken|PrintCurrentThreadId]$() : () -> ())mlir",
              "of one of MLIR's runtimes");
}

TEST_F(PromisesTest, AnExternalCalleeMayKeepOrDropAToken) {
  options.checkRefCounts = true;
  expectTwins(R"mlir(
    func.func private @consume(!async.token)
    ---
    %t = async.runtime.create : !async.token
    async.runtime.set_available %t : !async.token
    $[|call @consume(%t) : (!async.token) -> ()]$)mlir",
              "ref-count", "prints @consume()");
}

TEST_F(PromisesTest, AnUnknownOpRunsAsACallOnlyOnRequest) {
  expect(R"mlir(
    "my.sink"(%two) : (i32) -> ())mlir",
         "has no handler");
  options.runsUnknownOps = true;
  expectTwins(R"mlir(
    "my.sink"(%two) $[({ "my.end"() : () -> () })|]$ : (i32) -> ())mlir",
              "has no handler", "prints @my.sink(2)");
  expect(R"mlir(
    %m = "my.source"() : () -> memref<?xi1>
    %x = memref.load %m[%c3] : memref<?xi1>
    vector.print %x : i1)mlir",
         "prints 0 @my.source()");
}

TEST_F(PromisesTest, ScalableVectorsFollowTheSetting) {
  options.vscale = 3;
  expectTwins(R"mlir(
    %steps = vector.step : vector<[2]xindex>
    %ones = arith.constant dense<1> : vector<[2]xindex>
    %all = vector.constant_mask [2] : vector<[2]xi1>
    %next = arith.addi %steps, %ones : vector<[2]xindex>
    %chosen = arith.select %all, %next, %ones : vector<[2]xi1>, vector<[2]xindex>
    %part = vector.scalable.extract %chosen[$[6|4]$] : vector<2xindex> from vector<[2]xindex>
    %scale = vector.vscale
    vector.print %part : vector<2xindex>
    vector.print %scale : index)mlir",
              "out-of-bounds", "prints ( 5 6 ) 3");
}

TEST_F(PromisesTest, ADataLayoutOfAnotherKindGetsNoVerdict) {
  std::unique_ptr<MLIRContext> context = createContext();
  for (auto [entry, isOurs] : {std::pair("index = 64 : i64", true),
                               {"index = 32 : i64", false},
                               {R"("dlti.endianness" = "big")", false}}) {
    Case parsed = llvm::cantFail(
        parseCase((Twine("module attributes {dlti.dl_spec = #dlti.dl_spec<") +
                   entry + ">} { func.func @main() { return } }")
                      .str(),
                  "test", *context));
    EXPECT_EQ(interpret(*parsed.program, options).reason.empty(), isOurs)
        << entry;
  }
}

TEST_F(PromisesTest, AnAddressThatIsObservedDependsOnTheSchedule) {
  auto observe = [&](uint64_t seed) {
    options.scheduleSeed = seed;
    Outcome outcome = run(R"(
      %m = memref.alloca() : memref<i32>
      %p = memref.extract_aligned_pointer_as_index %m : memref<i32> -> index
      vector.print %p : index)");
    EXPECT_TRUE(outcome.usedSchedule);
    return describe(outcome.observations);
  };
  EXPECT_NE(observe(0), observe(1));
}

TEST_F(PromisesTest, AFaultSaysWhatTheShapeLacked) {
  Outcome outcome = run(R"(
    %t = tensor.empty(%c2) : tensor<?xi32>
    %s = tensor.extract_slice %t[1][3][2] : tensor<?xi32> to tensor<3xi32>)");
  ASSERT_TRUE(outcome.fault && outcome.fault->misfit);
  EXPECT_EQ(outcome.fault->misfit->actual, SmallVector<int64_t>{2});
  EXPECT_EQ(outcome.fault->misfit->needed, SmallVector<int64_t>{5});
  EXPECT_FALSE(outcome.fault->misfit->needsEqualShape);
}

TEST_F(PromisesTest, AModuleMayAskToPrintWhatIsUndefined) {
  expect(R"(
    %blank = ub.poison : vector<2xi32>
    %v = vector.insert %two, %blank[1] : i32 into vector<2xi32>
    vector.print %v : vector<2xi32>)",
         "uses poison as an observed value");
  program.get()->setAttr(mayBeUndefinedAttr,
                         mlir::UnitAttr::get(program->getContext()));
  std::vector<Observation> values =
      interpret(*program, options).observations.values;
  ASSERT_EQ(values.size(), 4U);
  EXPECT_EQ(values[1].precision, Precision::Undefined);
  EXPECT_EQ(values[2].precision, Precision::Exact);
  EXPECT_EQ(values[2].bits, 2U);
}

/// The names come from the installed .td files, by way of TableGen. One that a
/// new MLIR adds must be heeded, called a hint, or named here.
TEST_F(PromisesTest, EveryInherentAttributeIsAccountedFor) {
  std::unique_ptr<MLIRContext> context = createContext();
  context->loadAllAvailableDialects();
  std::map<StringRef, std::set<StringRef>> refused;
  for (mlir::RegisteredOperationName op : context->getRegisteredOperations()) {
    const interp::Handler *handler =
        interp::getStandardHandlers().lookup(op.getStringRef());
    if (!handler || !handler->prepare)
      continue;
    ASSERT_TRUE(handler->heededAttributes) << op.getStringRef().str();
    for (mlir::StringAttr name : op.getAttributeNames())
      if (!interp::isHint(name) &&
          !llvm::is_contained(*handler->heededAttributes, name.getValue()))
        refused[op.getDialectNamespace()].insert(name.getValue());
  }
  std::string list;
  for (const auto &[dialect, names] : refused)
    list += dialect.str() + ": " + llvm::join(names, " ") + ". ";
  EXPECT_EQ(
      list,
      "gpu: known_cluster_size offloadingHandler private_attrib_attrs targets "
      "workgroup_attrib_attrs. llvm: access_groups alias_scopes alignment "
      "arm_in_za arm_inout_za arm_locally_streaming arm_new_za arm_out_za "
      "arm_preserves_za arm_streaming arm_streaming_compatible "
      "denormal_fp_math denormal_fp_math_f32 dereferenceable fp_contract "
      "garbageCollector inalloca instrument_function_entry "
      "instrument_function_exit intel_reqd_sub_group_size invariant "
      "invariantGroup memory_effects no_infs_fp_math no_nans_fp_math "
      "no_signed_zeros_fp_math noalias_scopes op_bundle_tags passthrough "
      "personality reciprocal_estimates reqd_work_group_size "
      "target_specific_attrs tbaa vec_type_hint vscale_range will_return "
      "work_group_size_hint. omp: alignments atomic_control byref_element_type "
      "copyprivate_syms linear_var_types order order_mod ordered "
      "private_needs_barrier reduction_mod tile_sizes. ");
}
