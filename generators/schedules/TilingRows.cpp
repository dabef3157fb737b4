//===- TilingRows.cpp - Tiling, fusion, padding and packing ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/schedules/StructuredDuties.h"
#include "generators/schedules/TransformDraft.h"
#include "generators/schedules/TransformRows.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Transform/IR/TransformTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace assay;
using namespace mlir;
using linalg::LinalgOp;
using Stage = ScheduleStage;
using Sizes = SmallVector<int64_t>;

static bool reducesTensors(Operation *op) {
  return isOnTensors(op) && cast<LinalgOp>(op).getNumReductionLoops() > 0 &&
         getNeutralElement(op);
}

static int64_t countNonZero(ArrayRef<int64_t> sizes) {
  return sizes.size() - llvm::count(sizes, 0);
}

/// A size for each loop that is wanted, and 0 for the others. Sizes may divide
/// their loop or not, match it or exceed it, and all may be 0.
static Sizes
drawSizes(TransformDraft &d,
          llvm::function_ref<bool(const OpLoop &)> isWanted = nullptr) {
  Sizes sizes;
  SmallVector<size_t> wanted;
  for (const OpLoop &loop : getLoops(d.target)) {
    sizes.push_back(0);
    if (isWanted && !isWanted(loop))
      continue;
    wanted.push_back(sizes.size() - 1);
    int64_t bound = std::clamp<int64_t>(loop.bound.value_or(3), 1, 16);
    sizes.back() = d.choices.pick<int64_t>(
        {2, 0, 0, 0, 1, 1, 2, 3, 3, 4, bound, bound + 1});
  }
  if (!wanted.empty() && countNonZero(sizes) == 0 && !d.choices.percent(6))
    sizes[d.choices.pick(wanted)] = 2;
  return sizes;
}

static bool isParallel(const OpLoop &loop) { return !loop.isReduction; }
static bool isReduction(const OpLoop &loop) { return loop.isReduction; }

//===----------------------------------------------------------------------===//
// Tiling and fusion
//===----------------------------------------------------------------------===//

static bool drawTileFor(TransformDraft &d) {
  Sizes sizes = drawSizes(d);
  // Decomposing a pack wants tiles of one outer element.
  if (isa<linalg::PackOp>(d.target) && d.choices.percent(50))
    sizes.assign(sizes.size(), 1);
  d.setDenseArray("static_sizes", sizes);
  d.setFixedSizes(sizes.size());
  if (d.choices.percent(20))
    d.setDenseArray("interchange", drawOrder(d.choices, sizes.size()));
  d.setNumResults(1 + countNonZero(sizes));
  return d.keepsTarget = true;
}

static bool drawTileForall(TransformDraft &d) {
  StringRef kind =
      d.choices.percent(50) ? "static_num_threads" : "static_tile_sizes";
  d.setDenseArray(kind, drawSizes(d, isParallel));
  d.setOperandGroups(5);
  return d.keepsTarget = true;
}

static bool drawFuse(TransformDraft &d) {
  bool usesForall = d.attributes.get("use_forall") != nullptr;
  Sizes sizes = usesForall || !d.choices.percent(35) ? drawSizes(d, isParallel)
                                                     : drawSizes(d);
  d.setDenseArray("static_tile_sizes", sizes);
  if (d.choices.percent(20))
    d.setDenseArray("static_tile_interchange",
                    drawOrder(d.choices, sizes.size()));
  d.setOperandGroups(3);
  d.setNumResults(1 + (usesForall ? 1 : countNonZero(sizes)));
  return d.keepsTarget = true;
}

static bool hasTileableProducer(Operation *op) {
  return hasLoops(op) && llvm::any_of(op->getOperands(), [](Value operand) {
           return operand.getDefiningOp<TilingInterface>();
         });
}

/// The loops that use a result of `op`, and do not hold `op` itself.
static SmallVector<Operation *> findConsumingLoops(Operation *op) {
  SmallVector<Operation *> loops;
  for (Operation *user : op->getUsers())
    for (; user && !user->isAncestor(op); user = user->getParentOp())
      if (isa<scf::ForOp, scf::ForallOp>(user))
        loops.push_back(user);
  return loops;
}

static bool drawContainingLoop(TransformDraft &d) {
  d.other = d.choices.pick(findConsumingLoops(d.target));
  d.operands.push_back(d.select(d.other));
  return true;
}

static Violation findProducerWithEffects(const TransformUse &use) {
  if (isMemoryEffectFree(use.target))
    return std::nullopt;
  return "the producer has effects, which fusion repeats";
}

static Violation findFusedInitialValue(const TransformUse &use) {
  if (!isa_and_nonnull<scf::ForOp, scf::ForallOp>(use.other) ||
      !llvm::is_contained(use.target->getUsers(), use.other))
    return std::nullopt;
  return "the producer starts a value that the loop carries, and nothing says "
         "who must keep it out of that loop";
}

static bool drawTileReduction(TransformDraft &d, bool usesForall) {
  Sizes sizes = drawSizes(d, isReduction);
  if (!usesForall)
    d.setArray("tile_sizes", sizes);
  else if (d.choices.percent(35))
    d.setDenseArray("tile_sizes", sizes);
  else
    d.setDenseArray("num_threads", sizes);
  if (d.choices.percent(30)) {
    Sizes tiled;
    for (auto [loop, size] : llvm::enumerate(sizes))
      if (size != 0)
        tiled.push_back(loop);
    d.setArray("reduction_dims", tiled);
  }
  d.setNumResults(d.target->getNumResults() + 3);
  return true;
}

static bool drawSplitReduction(TransformDraft &d) {
  SmallVector<OpLoop> loops = getLoops(d.target);
  const OpLoop *reduced = llvm::find_if(loops, isReduction);
  Sizes factors;
  for (int64_t factor = 2; reduced->isStatic && factor <= *reduced->bound;
       ++factor)
    if (*reduced->bound % factor == 0)
      factors.push_back(factor);
  if (factors.empty())
    return false;
  d.setNumber("split_factor", d.choices.pick(factors));
  d.setNumber("insert_split_dimension",
              d.choices.below(llvm::count_if(loops, isParallel) + 1));
  return true;
}

/// At a fixed point, or where another transform op has computed.
static bool drawSplit(TransformDraft &d) {
  int64_t dimension = d.choices.below(getLoops(d.target).size());
  int64_t size = d.choices.between(1, 4);
  d.setNumber("dimension", dimension);
  if (!d.choices.percent(40)) {
    d.setNumber("static_chunk_sizes", size);
    return true;
  }
  bool isMultiway = d.choices.percent(60);
  NamedAttribute attributes[] = {
      {"dimension", d.builder.getI64IntegerAttr(dimension)},
      {"target_size", d.builder.getI64IntegerAttr(size)}};
  Type type = d.getHandleType();
  if (!hasDynamicShape(d.target) && d.choices.percent(40))
    type = transform::ParamType::get(type.getContext(), d.builder.getI64Type());
  Operation *points = d.emit(
      isMultiway ? "transform.structured.continuous_tile_sizes"
                 : "transform.structured.multitile_sizes",
      d.operands, attributes, SmallVector<Type>(isMultiway ? 2 : 3, type));
  d.operands.push_back(points->getResults().back());
  d.setNumber("static_chunk_sizes", ShapedType::kDynamic);
  if (isMultiway)
    d.set("multiway", d.builder.getUnitAttr());
  return true;
}

void assay::addTilingRows(PassCatalog &catalog) {
  constexpr StringRef slices =
      "tensor.extract_slice tensor.insert_slice affine.min";
  RowBuilder(catalog, "transform.structured.tile_using_for")
      .transforms(1, Stage::Tile)
      .weight(30)
      .needs(tileable)
      .leaves(slices)
      .leaves("scf.for")
      .fits(hasLoops)
      .draws(drawTileFor)
      .authorsDuty(findTiledSoftmax)
      .unclearDuty(findReorderedReduction);
  RowBuilder(catalog, "transform.structured.tile_using_forall")
      .transforms(2, Stage::Tile)
      .weight(16)
      .needs(tileable)
      .leaves(slices)
      .leaves("scf.forall")
      .fits(hasLoops)
      .draws(drawTileForall)
      .authorsDuty(findParallelReduction);
  RowBuilder(catalog, "transform.structured.fuse")
      .transforms(1, Stage::Tile)
      .weight(18)
      .needs(tileable)
      .leaves(slices)
      .unit("apply_cleanup")
      .unit("use_forall", 20)
      .fits(hasTileableProducer)
      .draws(drawFuse)
      .authorsDuty([](const TransformUse &use) {
        return use.transform->hasAttr("use_forall") ? findParallelReduction(use)
                                                    : findTiledSoftmax(use);
      })
      .unclearDuty(findFusionAlongReduction);
  RowBuilder(catalog, "transform.structured.fuse_into_containing_op")
      .transforms(2, Stage::Fuse)
      .weight(30)
      .needs(tileable)
      .fits([](Operation *op) { return !findConsumingLoops(op).empty(); })
      .draws(drawContainingLoop)
      .authorsDuty(findProducerWithEffects)
      .unclearDuty(findFusedInitialValue);
  for (auto [name, usesForall] :
       {std::pair("transform.structured.tile_reduction_using_for", false),
        std::pair("transform.structured.tile_reduction_using_forall", true)})
    RowBuilder(catalog, name)
        .transforms(4, Stage::Tile)
        .needs("linalg")
        .leaves(slices)
        .fits(reducesTensors)
        .draws([usesForall = usesForall](TransformDraft &d) {
          return drawTileReduction(d, usesForall);
        })
        .inexact();
  RowBuilder(catalog, "transform.structured.split_reduction")
      .transforms(4, Stage::Tile)
      .weight(14)
      .needs("linalg")
      .unit("inner_parallel")
      .unit("use_scaling_algorithm", 15)
      .unit("use_alloc", 15)
      .fits([](Operation *op) {
        return reducesTensors(op) && op->getNumResults() == 1 &&
               cast<LinalgOp>(op).getNumReductionLoops() == 1;
      })
      .draws(drawSplitReduction)
      .inexact();
  RowBuilder(catalog, "transform.structured.split")
      .transforms(1, Stage::Tile)
      .weight(8)
      .needs("linalg")
      .leaves(slices)
      .fits([](Operation *op) { return isa<LinalgOp>(op) && hasLoops(op); })
      .draws(drawSplit)
      .unclearDuty(findReorderedReduction);
  for (auto [name, numResults] :
       {std::pair("transform.structured.continuous_tile_sizes", 2),
        std::pair("transform.structured.multitile_sizes", 3)})
    RowBuilder(catalog, name)
        .transforms(numResults)
        .weight(1)
        .needs("linalg")
        .fits(isOnTensors)
        .option("dimension", "0", 100)
        .option("target_size", "2|3|4", 100);
  RowBuilder(catalog, "transform.structured.scalarize")
      .transforms(1, Stage::Tile)
      .weight(5)
      .needs("linalg")
      .fits(hasDynamicShape)
      .unclearDuty(findReorderedReduction);
}

//===----------------------------------------------------------------------===//
// Padding and packing
//===----------------------------------------------------------------------===//

/// Zeros, the reduction's neutral element, or any number. Without values the op
/// takes zeros by itself.
static void drawPaddingValues(TransformDraft &d) {
  enum { Zero, Neutral, Any, None };
  size_t kind = d.choices.weighted({3, 3, 2, 2});
  if (kind == None)
    return;
  TypedAttr neutral = getNeutralElement(d.target);
  SmallVector<Attribute> values;
  for (Type operand : d.target->getOperandTypes()) {
    Type type = getElementTypeOrSelf(operand);
    if (kind == Neutral && neutral && neutral.getType() == type)
      values.push_back(neutral);
    else
      values.push_back(kind == Any && type.isIntOrIndexOrFloat()
                           ? d.builder.getOneAttr(type)
                           : d.builder.getZeroAttr(type));
  }
  if (!llvm::is_contained(values, nullptr))
    d.set("padding_values", d.builder.getArrayAttr(values));
}

static bool drawPad(TransformDraft &d) {
  drawPaddingValues(d);
  Sizes loops, multiples;
  for (auto [loop, size] : llvm::enumerate(drawSizes(d)))
    if (size != 0) {
      loops.push_back(loop);
      multiples.push_back(size);
    }
  d.setArray("padding_dimensions", loops);
  if (!hasDynamicShape(d.target) || d.choices.percent(40))
    d.setDenseArray("static_pad_to_multiple_of", multiples);
  if (d.choices.percent(40)) {
    Sizes keeps(d.target->getNumOperands());
    for (int64_t &keep : keeps)
      keep = d.choices.percent(60);
    d.setArray("nofold_flags", keeps);
  }
  return d.attributes.get("padding_values") != nullptr;
}

static bool drawPadDomain(TransformDraft &d) {
  drawPaddingValues(d);
  Sizes sizes = drawSizes(d);
  if (!d.attributes.get("pad_to_multiple_of"))
    for (auto [size, loop] : llvm::zip(sizes, getLoops(d.target)))
      if (size != 0)
        size += loop.bound.value_or(1) - 1;
  d.setDenseArray("static_padding_sizes", sizes);
  return true;
}

static int64_t countLoopsAround(Operation *op) {
  int64_t count = 0;
  while ((op = op->getParentOfType<scf::ForOp>()))
    ++count;
  return count;
}

static bool isInLoop(Operation *op) {
  return isa<scf::ForOp>(op->getParentOp());
}

static bool isPadOfSlice(Operation *op) {
  return isInLoop(op) &&
         op->getOperand(0).getDefiningOp<tensor::ExtractSliceOp>();
}

static bool drawHoistPad(TransformDraft &d) {
  d.setNumber("num_loops", d.choices.between(1, countLoopsAround(d.target)));
  if (d.choices.percent(25))
    d.setDenseArray("transpose",
                    drawOrder(d.choices, getLoops(d.target).size()));
  return true;
}

static bool isPackable(Operation *op) {
  return isOnTensors(op) && cast<LinalgOp>(op).hasOnlyProjectedPermutations();
}

static bool drawPackGreedily(TransformDraft &d) {
  Sizes sizes;
  while (sizes.size() < 3)
    sizes.push_back(d.choices.between(1, 4));
  d.setDenseArray("static_matmul_packed_sizes", sizes);
  d.setDenseArray("matmul_inner_dims_order", drawOrder(d.choices, 3));
  return true;
}

static bool feedsOneStructuredOp(Operation *op) {
  return op->hasOneUse() && isa<linalg::GenericOp>(*op->user_begin());
}

static bool drawPackTranspose(TransformDraft &d) {
  auto pack = cast<linalg::PackOp>(d.target);
  d.other = *pack->user_begin();
  d.operands.push_back(d.select(d.other));
  d.setDenseArray("outer_perm", drawOrder(d.choices, pack.getSourceRank()));
  d.setDenseArray("inner_perm",
                  drawOrder(d.choices, pack.getInnerDimsPos().size()));
  return true;
}

static auto giveTypedResults(SmallVector<StringRef> names) {
  return [names](TransformDraft &d) {
    for (StringRef name : names)
      d.results.push_back(d.getHandleType(name));
    return true;
  };
}

void assay::addPaddingRows(PassCatalog &catalog) {
  constexpr StringRef packs = "linalg.pack linalg.unpack";
  RowBuilder(catalog, "transform.structured.pad")
      .transforms(3, Stage::Pad)
      .weight(20)
      .needs("linalg")
      .leaves("tensor.pad")
      .option("copy_back_op", R"("none"|"linalg.copy")", 70)
      .fits(isOnTensors)
      .draws(drawPad)
      .inexact()
      .authorsDuty(findHarmfulPaddingValue)
      .unclearDuty(findHarmfulZeroPadding);
  RowBuilder(catalog, "transform.structured.pad_tiling_interface")
      .transforms(2, Stage::Pad)
      .weight(14)
      .needs("linalg")
      .leaves("tensor.pad")
      .unit("pad_to_multiple_of", 50)
      .fits(isOnTensors)
      .draws(drawPadDomain)
      .inexact()
      .authorsDuty(findUnpaddableSubscript)
      .unclearDuty(findHarmfulZeroPadding);
  RowBuilder(catalog, "transform.structured.hoist_pad")
      .transforms(1, Stage::Hoist)
      .weight(20)
      .needs("tensor.pad")
      .fits(isPadOfSlice)
      .draws(drawHoistPad);
  RowBuilder(catalog, "transform.structured.hoist_pad.build_packing_loop_nest")
      .transforms(1, Stage::Hoist)
      .weight(5)
      .needs("tensor.pad")
      .fits(isPadOfSlice)
      .draws([](TransformDraft &d) {
        d.operands.push_back(d.select(d.target->getParentOp()));
        return true;
      });
  RowBuilder(catalog, "transform.structured.pack")
      .transforms(1, Stage::Pad)
      .weight(14)
      .needs("linalg")
      .leaves(packs)
      .fits(isPackable)
      .draws([](TransformDraft &d) {
        d.setDenseArray("static_packed_sizes", drawSizes(d));
        return true;
      })
      .inexact()
      .unclearDuty(findHarmfulZeroPadding);
  RowBuilder(catalog, "transform.structured.pack_greedily")
      .transforms(1, Stage::Pad)
      .needs("linalg")
      .leaves(packs)
      .fits([](Operation *op) {
        return reducesTensors(op) && isPackable(op) &&
               op->getNumOperands() == 3 &&
               cast<LinalgOp>(op).getNumLoops() >= 3;
      })
      .draws(drawPackGreedily)
      .inexact()
      .unclearDuty(findHarmfulZeroPadding);
  RowBuilder(catalog, "transform.structured.pack_transpose")
      .transforms(3, Stage::Pad)
      .needs("linalg.pack")
      .fits(feedsOneStructuredOp)
      .draws(drawPackTranspose);
  RowBuilder(catalog, "transform.structured.lower_pack")
      .transforms(0, Stage::Vectorize)
      .needs("linalg.pack")
      .needsTypedHandle()
      .option("lowerPadLikeWithInsertSlice", "false")
      .draws(giveTypedResults(
          {"tensor.pad", "tensor.expand_shape", "linalg.transpose"}));
  RowBuilder(catalog, "transform.structured.lower_unpack")
      .transforms(0, Stage::Vectorize)
      .needs("linalg.unpack")
      .needsTypedHandle()
      .option("lowerUnpadLikeWithExtractSlice", "false")
      .draws(
          giveTypedResults({"tensor.empty", "linalg.transpose",
                            "tensor.collapse_shape", "tensor.extract_slice"}));
  RowBuilder(catalog, "transform.tensor.make_loop_independent")
      .transforms(1, Stage::Hoist)
      .needs("tensor.pad tensor.empty")
      .option("num_loops", "1", 100)
      .fits([](Operation *op) {
        return isInLoop(op) &&
               !cast<ShapedType>(op->getResultTypes()[0]).hasStaticShape();
      });
}
