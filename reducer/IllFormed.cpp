//===- IllFormed.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/IllFormed.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace assay;
using namespace mlir;

/// Also looks at the constants that calls give to an argument.
static bool isNotPositive(OpFoldResult number) {
  auto isBadConstant = [](OpFoldResult value) {
    return getConstantIntValue(value).value_or(1) <= 0;
  };
  auto argument = dyn_cast_if_present<BlockArgument>(dyn_cast<Value>(number));
  if (!argument || !argument.getOwner()->isEntryBlock())
    return isBadConstant(number);
  auto function =
      dyn_cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
  bool isBad = false;
  if (function)
    function->getParentOp()->walk([&](CallOpInterface call) {
      isBad |= call.resolveCallable() == function &&
               isBadConstant(call.getArgOperands()[argument.getArgNumber()]);
    });
  return isBad;
}

static size_t countBadDivisors(ArrayRef<AffineExpr> expressions) {
  size_t count = 0;
  for (AffineExpr root : expressions)
    root.walk([&](AffineExpr expression) {
      auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
      if (!binary || binary.getKind() == AffineExprKind::Add ||
          binary.getKind() == AffineExprKind::Mul)
        return;
      auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
      count += divisor && divisor.getValue() <= 0;
    });
  return count;
}

static size_t countBadDivisors(Operation *op) {
  size_t count = 0;
  op->getAttrDictionary().walk(
      [&](AffineMapAttr map) {
        count += countBadDivisors(map.getValue().getResults());
      },
      [&](IntegerSetAttr set) {
        count += countBadDivisors(set.getValue().getConstraints());
      });
  return count;
}

static bool repeatsCase(cf::SwitchOp op) {
  llvm::DenseSet<APInt> seen;
  return op.getCaseValues() &&
         llvm::any_of(
             op.getCaseValues()->getValues<APInt>(),
             [&](const APInt &value) { return !seen.insert(value).second; });
}

/// LLVM splits a coroutine by a protocol that no verifier checks. These follow
/// the form in which the async passes write one.
static bool isBrokenStart(async::CoroBeginOp begin) {
  auto id = begin.getId().getDefiningOp<async::CoroIdOp>();
  auto isUsedBy = [&](auto isUser) {
    return llvm::any_of(begin->getUsers(), isUser);
  };
  return !id || !begin->getParentOp()->hasAttr("passthrough") ||
         !isUsedBy(llvm::IsaPred<async::CoroFreeOp>) ||
         !isUsedBy(llvm::IsaPred<async::CoroEndOp>);
}

static bool resumes(Operation *op) {
  return isa<async::RuntimeResumeOp, async::RuntimeAwaitAndResumeOp>(op);
}

static bool isBrokenSuspension(Operation *op) {
  Block &block = *op->getBlock();
  return !isa<async::CoroSuspendOp>(block.back()) ||
         llvm::range_size(block.getOps<async::CoroSaveOp>()) != 1 ||
         llvm::count_if(llvm::make_pointer_range(block), resumes) != 1;
}

/// Only a suspension leaves the coroutine without freeing its frame.
static bool isBrokenEnd(async::CoroEndOp end) {
  auto frees = [](Block *block) {
    return !block->getOps<async::CoroFreeOp>().empty();
  };
  Block *block = end->getBlock();
  return !end.getHandle().getDefiningOp() || frees(block) ||
         llvm::any_of(block->getPredecessors(), [&](Block *predecessor) {
           auto suspend = dyn_cast<async::CoroSuspendOp>(predecessor->back());
           return suspend ? suspend.getResumeDest() == block ||
                                suspend.getCleanupDest() == block
                          : !frees(predecessor);
         });
}

/// The body of a named op is fixed by its name, and is not printed.
static size_t countIgnoredInputs(linalg::LinalgOp op) {
  if (isa<linalg::GenericOp, linalg::MapOp, linalg::ReduceOp>(op))
    return 0;
  return llvm::count_if(op.getRegionInputArgs(),
                        [](Value input) { return input.use_empty(); });
}

static SmallVector<int64_t> getConstants(ArrayRef<OpFoldResult> values) {
  return llvm::map_to_vector(values, [](OpFoldResult value) {
    return getConstantIntValue(value).value_or(ShapedType::kDynamic);
  });
}

/// The shape of a value, with the constant sizes of the op that made it.
static SmallVector<int64_t> findShape(Value shaped) {
  SmallVector<int64_t> shape(cast<ShapedType>(shaped.getType()).getShape());
  Operation *maker = shaped.getDefiningOp();
  if (!maker)
    return shape;
  if (isa<memref::CastOp, tensor::CastOp>(maker) &&
      cast<ShapedType>(maker->getOperand(0).getType()).hasRank()) {
    for (auto [size, before] :
         llvm::zip(shape, findShape(maker->getOperand(0))))
      if (ShapedType::isDynamic(size))
        size = before;
    return shape;
  }
  ValueRange dynamicSizes =
      llvm::TypeSwitch<Operation *, ValueRange>(maker)
          .Case<memref::AllocOp, memref::AllocaOp, tensor::EmptyOp>(
              [](auto op) { return op.getDynamicSizes(); })
          .Case<memref::SubViewOp, tensor::ExtractSliceOp>(
              [](auto op) { return op.getSizes(); })
          .Default(ValueRange());
  for (auto [size, value] : llvm::zip(
           llvm::make_filter_range(shape, ShapedType::isDynamic), dynamicSizes))
    size = getConstantIntValue(value).value_or(ShapedType::kDynamic);
  return shape;
}

static bool exceedsSource(memref::ReinterpretCastOp op) {
  auto source = dyn_cast<MemRefType>(op.getSource().getType());
  MemRefType view = op.getType();
  auto [strides, last] = view.getStridesAndOffset();
  if (!source || !source.hasStaticShape() || !source.getLayout().isIdentity() ||
      !isa_and_present<memref::AllocOp, memref::AllocaOp>(
          op.getSource().getDefiningOp()) ||
      !view.hasStaticShape() || view.getNumElements() == 0 ||
      ShapedType::isDynamic(last) || !ShapedType::isStaticShape(strides))
    return false;
  for (auto [size, stride] : llvm::zip(view.getShape(), strides))
    last += (size - 1) * stride;
  return last >= source.getNumElements();
}

static bool isOutOfBounds(OffsetSizeAndStrideOpInterface slice) {
  if (auto cast = dyn_cast<memref::ReinterpretCastOp>(*slice))
    return exceedsSource(cast);
  bool inserts =
      isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(slice);
  if (!inserts && !isa<memref::SubViewOp, tensor::ExtractSliceOp>(slice))
    return false;
  Value whole = slice->getOperand(inserts ? 1 : 0);
  if (llvm::any_of(slice.getMixedOffsets(), [](OpFoldResult offset) {
        return getConstantIntValue(offset).value_or(0) < 0;
      }))
    return true;
  return !verifyInBoundsSlice(findShape(whole),
                              getConstants(slice.getMixedOffsets()),
                              getConstants(slice.getMixedSizes()),
                              getConstants(slice.getMixedStrides()))
              .isValid;
}

template <typename ExpandOp>
static bool hasWrongOutputShape(ExpandOp op) {
  SmallVector<int64_t> sizes = getConstants(op.getMixedOutputShape());
  SmallVector<int64_t> collapsed;
  for (const ReassociationIndices &group : op.getReassociationIndices()) {
    auto product = SaturatedInteger::wrap(1);
    for (int64_t dimension : group)
      product = product * SaturatedInteger::wrap(sizes[dimension]);
    collapsed.push_back(product.asInteger());
  }
  return failed(verifyCompatibleShape(sizes, op.getResultType().getShape())) ||
         failed(verifyCompatibleShape(collapsed, findShape(op.getSrc())));
}

/// Whether a terminator hands the buffer out of the scope at whose end it dies.
static bool escapesScope(memref::AllocaOp alloca) {
  Operation *scope =
      alloca->getParentWithTrait<OpTrait::AutomaticAllocationScope>();
  SmallVector<Operation *> users(alloca->getUsers());
  while (!users.empty()) {
    Operation *user = users.pop_back_val();
    if (user->hasTrait<OpTrait::ReturnLike>() && user->getParentOp() == scope)
      return true;
    if (auto view = dyn_cast<ViewLikeOpInterface>(user))
      llvm::append_range(users, view.getViewDest().getUsers());
  }
  return false;
}

/// The verifier takes compatible shapes for the same, but the op's syntax
/// cannot.
static bool mixesTypes(Operation *op) {
  return op->hasTrait<OpTrait::SameOperandsAndResultType>() &&
         llvm::any_of(op->getOperandTypes(), [&](Type type) {
           return type != op->getResult(0).getType();
         });
}

static bool insertsOtherShape(vector::InsertOp op) {
  auto stored = dyn_cast<VectorType>(op.getValueToStoreType());
  return stored &&
         stored.getShape() !=
             op.getDestVectorType().getShape().take_back(stored.getRank());
}

static bool scattersIntoOtherType(vector::ScatterOp op) {
  return op.getResult() && op.getResult().getType() != op.getBaseType();
}

template <typename PackOp>
static bool convertsElements(PackOp op) {
  return op.getSourceType().getElementType() !=
         op.getDestType().getElementType();
}

static bool collapsesManyIntoOne(tensor::CollapseShapeOp op) {
  return op.getResultType().getRank() == 0 &&
         llvm::any_of(op.getSrcType().getShape(), [](int64_t size) {
           return ShapedType::isStatic(size) && size != 1;
         });
}

static bool misplacesScalableDim(vector::TransposeOp op) {
  return applyPermutation(op.getSourceVectorType().getScalableDims(),
                          op.getPermutation()) !=
         op.getResultVectorType().getScalableDims();
}

static bool combinesOtherType(vector::MultiDimReductionOp op) {
  using Kind = vector::CombiningKind;
  bool isForFloats = llvm::is_contained(
      {Kind::MINNUMF, Kind::MAXNUMF, Kind::MINIMUMF, Kind::MAXIMUMF},
      op.getKind());
  return op.getKind() != Kind::ADD && op.getKind() != Kind::MUL &&
         isForFloats !=
             isa<FloatType>(op.getSourceVectorType().getElementType());
}

/// A pass may drop or repeat such an op with all that it holds.
static bool hasEffectInPureOp(Operation *op) {
  Operation *parent = op->getParentOp();
  return parent && !parent->hasTrait<OpTrait::HasRecursiveMemoryEffects>() &&
         isMemoryEffectFree(parent) && hasEffect<MemoryEffects::Write>(op);
}

static size_t countInOp(Operation *op) {
  return llvm::TypeSwitch<Operation *, size_t>(op)
      .Case([](LoopLikeOpInterface loop) {
        auto steps = loop.getLoopSteps();
        return steps ? llvm::count_if(*steps, isNotPositive) : 0;
      })
      .Case([](OffsetSizeAndStrideOpInterface slice) {
        return llvm::count_if(slice.getMixedStrides(), isZeroInteger) +
               isOutOfBounds(slice);
      })
      .Case<affine::AffineDelinearizeIndexOp, affine::AffineLinearizeIndexOp>(
          [](auto index) {
            return llvm::count_if(index.getMixedBasis(), isNotPositive);
          })
      .Case(countIgnoredInputs)
      .Case(hasWrongOutputShape<memref::ExpandShapeOp>)
      .Case(hasWrongOutputShape<tensor::ExpandShapeOp>)
      .Case(collapsesManyIntoOne)
      .Case(convertsElements<linalg::PackOp>)
      .Case(convertsElements<linalg::UnPackOp>)
      .Case(insertsOtherShape)
      .Case(scattersIntoOtherType)
      .Case(misplacesScalableDim)
      .Case(combinesOtherType)
      .Case(repeatsCase)
      .Case(escapesScope)
      .Case(isBrokenStart)
      .Case<async::CoroSaveOp, async::CoroSuspendOp, async::RuntimeResumeOp,
            async::RuntimeAwaitAndResumeOp>(isBrokenSuspension)
      .Case(isBrokenEnd)
      .Default(size_t(0));
}

size_t assay::countIllFormed(ModuleOp module) {
  size_t count = 0;
  module.walk([&](Operation *op) {
    count += countInOp(op) + mixesTypes(op) + hasEffectInPureOp(op);
    if (isa_and_present<affine::AffineDialect>(op->getDialect()))
      count += countBadDivisors(op);
  });
  return count;
}
