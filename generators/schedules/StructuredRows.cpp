//===- StructuredRows.cpp - Vectorizing and other rewrites of one op ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/schedules/StructuredDuties.h"
#include "generators/schedules/TransformDraft.h"
#include "generators/schedules/TransformRows.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Transform/IR/TransformTypes.h"

using namespace assay;
using namespace mlir;
using linalg::LinalgOp;
using Stage = ScheduleStage;
using Sizes = SmallVector<int64_t>;

static bool isOnBuffers(Operation *op) {
  return isa<LinalgOp>(op) && op->getNumResults() == 0;
}

//===----------------------------------------------------------------------===//
// Vectors
//===----------------------------------------------------------------------===//

static bool isVectorizable(Operation *op) {
  if (auto structured = dyn_cast<LinalgOp>(op))
    return structured.hasOnlyProjectedPermutations() ||
           (isa<linalg::ConvolutionOpInterface>(op) &&
            structured.getNumLoops() <= 5);
  return isa<tensor::PadOp, tensor::InsertSliceOp, linalg::PackOp,
             linalg::UnPackOp>(op);
}

static bool drawVectorize(TransformDraft &d) {
  constexpr int64_t maxLanes = 512;
  SmallVector<OpLoop> loops = getVectorizedLoops(d.target);
  if (llvm::all_of(loops, std::mem_fn(&OpLoop::isStatic)) &&
      (isa<linalg::ConvolutionOpInterface>(d.target) || d.choices.percent(45)))
    return true;
  // Releases differ on whether the tiles of a pack have sizes of their own.
  if (isa<linalg::PackOp>(d.target) && d.choices.percent(15))
    loops.resize(getLoops(d.target).size());
  Sizes sizes;
  int64_t numLanes = 1;
  for (const OpLoop &loop : loops) {
    if (!loop.bound || *loop.bound > maxLanes)
      return false;
    sizes.push_back(std::max<int64_t>(*loop.bound, 1) +
                    d.choices.pick({0, 0, 0, 1, 2}));
    if ((numLanes *= sizes.back()) > maxLanes)
      return false;
  }
  d.setDenseArray("static_vector_sizes", sizes);
  d.setFixedSizes(sizes.size());
  return true;
}

static void addVectorizingRows(PassCatalog &catalog) {
  constexpr StringRef vectors =
      "vector-type vector.transfer_read vector.transfer_write "
      "vector.multi_reduction";
  RowBuilder(catalog, "transform.structured.vectorize")
      .transforms(0, Stage::Vectorize)
      .weight(36)
      .needs("linalg tensor.pad tensor.insert_slice")
      .leaves(vectors)
      .leaves("vector.mask")
      .unit("vectorize_nd_extract", 60)
      .unit("create_named_contraction", 20)
      .fits(isVectorizable)
      .draws(drawVectorize)
      .inexact()
      .authorsDuty(findShortVectorSize)
      .unclearDuty([](const TransformUse &use) -> Violation {
        auto sizes = use.transform->getAttrOfType<DenseI64ArrayAttr>(
            "static_vector_sizes");
        if (!isa<linalg::PackOp, linalg::UnPackOp>(use.target) || !sizes)
          return std::nullopt;
        for (auto [index, loop] :
             llvm::enumerate(getVectorizedLoops(use.target)))
          if (index >= getLoops(use.target).size() &&
              int64_t(index) < sizes.size() && loop.bound != sizes[index])
            return "nothing says whether a vector may be larger than a tile";
        return std::nullopt;
      });
  RowBuilder(catalog,
             "transform.structured.vectorize_children_and_apply_patterns")
      .transforms(1, Stage::Vectorize)
      .onFunctions()
      .weight(14)
      .needs("linalg tensor.pad")
      .leaves(vectors)
      .leaves("vector.contract")
      .unit("fold_type_extensions_into_contract")
      .unit("vectorize_padding", 50)
      .unit("vectorize_nd_extract")
      .unit("flatten_1d_depthwise_conv")
      .unit("disable_multi_reduction_to_contract_patterns")
      .unit("disable_transfer_permutation_map_lowering_patterns")
      .inexact();
  RowBuilder(catalog, "transform.structured.hoist_redundant_vector_transfers")
      .transforms(1, Stage::Hoist)
      .onFunctions()
      .needs("transfer-in-loop")
      .unit("verify_non_zero_trip", 70)
      .contested("its documentation leaves open who must rule out aliases and "
                 "loops that never run");
  RowBuilder(catalog, "transform.structured.hoist_redundant_vector_broadcasts")
      .transforms(1, Stage::Hoist)
      .onFunctions()
      .weight(3)
      .needs("vector.extract");
}

//===----------------------------------------------------------------------===//
// Other forms of one op
//===----------------------------------------------------------------------===//

static Violation findFullTileBuffers(const TransformUse &use) {
  auto full = use.transform->getAttrOfType<ArrayAttr>("use_full_tile_buffers");
  if (!use.transform->hasAttr("use_full_tiles_by_default") &&
      !(full && llvm::is_contained(full.getAsValueRange<BoolAttr>(), true)))
    return std::nullopt;
  return "the op runs over whole tiles, filled with zeros, and nothing says "
         "who must check that this is harmless";
}

static bool drawPromote(TransformDraft &d) {
  Sizes operands;
  for (OpOperand &operand : d.target->getOpOperands())
    if (operand.get().getDefiningOp<memref::SubViewOp>() &&
        !d.choices.percent(30))
      operands.push_back(operand.getOperandNumber());
  d.setArray("operands_to_promote", operands);
  return !operands.empty();
}

static bool drawPromoteTensor(TransformDraft &d) {
  Type type = transform::AnyValueType::get(d.builder.getContext());
  NamedAttribute first("raw_position_list", d.builder.getDenseI64ArrayAttr(0));
  d.operands = {
      d.emit("transform.get_result", d.operands, first, type)->getResult(0)};
  d.results = {type};
  return true;
}

static Violation findEarlyFree(const TransformUse &use) {
  auto allocator = use.transform->getAttrOfType<StringAttr>("alloc_op");
  if (!use.transform->hasAttr("emit_dealloc") &&
      (!allocator || allocator == "memref.alloc"))
    return std::nullopt;
  return "only the author can know that the buffer does not outlive its block";
}

static void addRewritingRows(PassCatalog &catalog) {
  auto row = [&](StringRef name) {
    return RowBuilder(catalog, ("transform.structured." + name).str());
  };
  row("generalize")
      .like("linalg-generalize-named-ops")
      .transforms(1)
      .weight(6)
      .needs("linalg")
      .fits([](Operation *op) {
        return isa<LinalgOp>(op) && !isa<linalg::GenericOp, linalg::MapOp>(op);
      });
  row("specialize")
      .like("linalg-specialize-generic-ops")
      .transforms(1)
      .weight(2)
      .needs("linalg.generic");
  row("interchange")
      .transforms(1)
      .weight(6)
      .needs("linalg.generic")
      .fits(hasLoops)
      .draws([](TransformDraft &d) {
        d.setDenseArray("iterator_interchange",
                        drawOrder(d.choices, getLoops(d.target).size()));
        return true;
      })
      .unclearDuty(findReorderedReduction);
  row("flatten_elementwise")
      .transforms(1)
      .weight(4)
      .needs("linalg")
      .fits([](Operation *op) {
        auto structured = dyn_cast<LinalgOp>(op);
        return structured && structured.getNumLoops() > 1 &&
               structured.isAllParallelLoops() &&
               structured.hasOnlyProjectedPermutations();
      });
  row("decompose")
      .transforms(1, Stage::Pad)
      .needs("linalg")
      .fits([](Operation *op) {
        return isa<linalg::ConvolutionOpInterface>(op) && isOnTensors(op) &&
               op->getName().getStringRef().contains('h');
      });
  row("decompose_interface")
      .transforms(1)
      .weight(30)
      .needs("linalg.softmax")
      .inexact();
  row("convert_conv2d_to_img2col")
      .transforms(2)
      .weight(20)
      .needs("linalg.conv_2d_nhwc_hwcf linalg.conv_2d_nhwc_fhwc "
             "linalg.conv_2d_nchw_fchw "
             "linalg.depthwise_conv_2d_nhwc_hwc")
      .fits(isOnTensors)
      .inexact();
  row("transpose_conv2d")
      .transforms(1)
      .weight(20)
      .needs("linalg.conv_2d_nhwc_fhwc")
      .leaks(LeakEffect::MayLeak);
  row("transpose_matmul")
      .transforms(1)
      .weight(14)
      .needs("linalg.matmul linalg.batch_matmul")
      .option("inputToTranspose", "1 : i32", 50)
      .fits(isOnTensors);
  // The interpreter does not run the ops that these two make and take.
  row("winograd_conv2d")
      .transforms(1)
      .weight(0)
      .needs("linalg.conv_2d_nhwc_fhwc")
      .option("fmr", "0 : i32", 100)
      .inexact();
  row("decompose_winograd_op")
      .transforms(1)
      .weight(0)
      .needs("linalg.winograd_filter_transform linalg.winograd_input_transform "
             "linalg.winograd_output_transform")
      .inexact();
  row("replace")
      .transforms(1)
      .weight(0)
      .needs("func.func")
      .authorsDuty(trustsAuthor("", "the replacement does the same"));
}

static void addBufferizingRows(PassCatalog &catalog) {
  auto row = [&](StringRef name) {
    return RowBuilder(catalog, ("transform.structured." + name).str());
  };
  row("rewrite_in_destination_passing_style")
      .transforms(1, Stage::Bufferize)
      .weight(12)
      .needs("tensor.pad tensor.generate tensor.from_elements");
  row("insert_slice_to_copy")
      .transforms(1, Stage::Bufferize)
      .weight(5)
      .needs("tensor.insert_slice tensor.parallel_insert_slice");
  row("eliminate_empty_tensors")
      .transforms(0, Stage::Bufferize)
      .onFunctions()
      .weight(4)
      .needs("tensor.empty");
  row("promote_tensor")
      .transforms(0, Stage::Bufferize)
      .weight(3)
      .needs(tileable)
      .fits(
          [](Operation *op) { return hasLoops(op) && op->getNumResults() > 0; })
      .draws(drawPromoteTensor)
      .leaks(LeakEffect::MayLeak);
  row("bufferize_to_allocation")
      .transforms(1, Stage::Bufferize)
      .weight(6)
      .needs("linalg tensor.pad tensor.insert tensor.insert_slice "
             "bufferization.alloc_tensor")
      .option("memcpy_op", R"("memref.copy"|"linalg.copy")")
      .unit("bufferize_destination_only")
      .fits([](Operation *op) {
        return llvm::any_of(op->getResultTypes(), llvm::IsaPred<TensorType>);
      })
      .draws([](TransformDraft &d) {
        d.results.insert(d.results.begin(),
                         transform::AnyValueType::get(d.builder.getContext()));
        return true;
      })
      .leaks(LeakEffect::MayLeak)
      .authorsDuty(findEarlyFree);
  row("promote")
      .transforms(1, Stage::Pad)
      .weight(20)
      .needs("linalg")
      .unit("use_full_tiles_by_default", 15)
      .unit("use_original_subview_size", 20)
      .unit("use_alloca", 20)
      .option("alignment", "16|64", 20)
      .fits(isOnBuffers)
      .draws(drawPromote)
      .unclearDuty(findFullTileBuffers);
  row("linalg_copy_to_memref")
      .transforms(1, Stage::Lower)
      .needs("linalg.copy")
      .fits(isOnBuffers);
  row("convert_to_loops")
      .transforms(1, Stage::Lower)
      .weight(6)
      .needs("linalg")
      .leaves("scf.for")
      .fits([](Operation *op) { return isOnBuffers(op) && hasLoops(op); });
}

void assay::addStructuredTransformRows(PassCatalog &catalog) {
  addVectorizingRows(catalog);
  addRewritingRows(catalog);
  addBufferizingRows(catalog);
}
