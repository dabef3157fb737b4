//===- ContextEdits.cpp - Edits of what surrounds an op -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/mutation/Site.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

#include "llvm/ADT/SetOperations.h"

using namespace mlir;

namespace assay::mutation {

void addUse(const Site &site) {
  SmallVector<Value> values(site.op->getOperands());
  llvm::append_range(values, site.op->getResults());
  if (!values.empty())
    Site::observe(site.choices.pick(values));
}

/// Lets an op reach a buffer under another name.
void addAlias(const Site &site) {
  SmallVector<OpOperand *> uses;
  for (OpOperand &use : site.op->getOpOperands())
    if (isa<MemRefType>(use.get().getType()))
      uses.push_back(&use);
  if (uses.empty())
    return;
  OpOperand *use = site.choices.pick(uses);
  Type type = use->get().getType();
  Value other = site.pickValue(site.op, [&](Type t) { return t == type; });
  if (!other)
    return;
  OpBuilder builder(site.op);
  Location location = site.op->getLoc();
  if (site.choices.percent(50))
    use->set(memref::CastOp::create(builder, location, type, other));
  else
    use->set(arith::SelectOp::create(
        builder, location, site.getValue(site.op, builder.getI1Type()),
        use->get(), other));
}

/// The indices with which some op accesses a value of this rank, if `site` can
/// use them, and otherwise zeros.
static SmallVector<Value> findIndices(const Site &site, int64_t rank) {
  SmallVector<Value> visible = Site::findValues(site.op);
  SmallVector<SmallVector<Value>> candidates;
  for (Operation *model : site.models) {
    auto indices =
        llvm::filter_to_vector(model->getOperands(), [](Value value) {
          return value.getType().isIndex();
        });
    if (int64_t(indices.size()) == rank &&
        llvm::any_of(model->getOperandTypes(), llvm::IsaPred<ShapedType>) &&
        llvm::set_is_subset(llvm::DenseSet<Value>(llvm::from_range, indices),
                            llvm::DenseSet<Value>(llvm::from_range, visible)))
      candidates.emplace_back(indices);
  }
  if (!candidates.empty() && site.choices.percent(80))
    return site.choices.pick(candidates);
  OpBuilder builder(site.op);
  return SmallVector<Value>(
      rank, arith::ConstantIndexOp::create(builder, site.op->getLoc(), 0));
}

/// Writes or reads an element ahead of the op.
void addAccess(const Site &site) {
  Value shaped =
      site.pickValue(site.op, llvm::IsaPred<MemRefType, RankedTensorType>);
  if (!shaped)
    return;
  auto type = cast<ShapedType>(shaped.getType());
  SmallVector<Value> indices = findIndices(site, type.getRank());
  Value element = site.choices.percent(70)
                      ? site.getValue(site.op, type.getElementType())
                      : nullptr;
  OpBuilder builder(site.op);
  Location location = site.op->getLoc();
  bool isAffine = isa_and_present<affine::AffineDialect>(
                      site.op->getParentOp()->getDialect()) &&
                  site.choices.percent(70);
  if (isa<TensorType>(type) && element) {
    Value changed =
        tensor::InsertOp::create(builder, location, element, shaped, indices);
    if (site.choices.percent(50))
      site.op->replaceUsesOfWith(shaped, changed);
    if (changed.use_empty())
      Site::observe(changed);
  } else if (isa<TensorType>(type)) {
    Site::observe(
        tensor::ExtractOp::create(builder, location, shaped, indices));
  } else if (element && isAffine) {
    affine::AffineStoreOp::create(builder, location, element, shaped, indices);
  } else if (element) {
    memref::StoreOp::create(builder, location, element, shaped, indices);
  } else {
    Site::observe(memref::LoadOp::create(builder, location, shaped, indices));
  }
}

namespace {
/// An op with a region, whose results stand for the values that it yields.
struct Wrapper {
  Operation *terminator;
  SmallVector<Value> results;
};
} // namespace

static Wrapper createWrapper(const Site &site, TypeRange types) {
  OpBuilder builder(site.op);
  Location location = site.op->getLoc();
  auto getOthers = [&] {
    return llvm::map_to_vector(
        types, [&](Type type) { return site.getValue(site.op, type); });
  };
  auto endBlock = [&](Block &block, ValueRange values) {
    OpBuilder inner = OpBuilder::atBlockEnd(&block);
    return scf::YieldOp::create(inner, location, values);
  };
  auto index = [&](int64_t value) -> Value {
    return arith::ConstantIndexOp::create(builder, location, value);
  };
  unsigned kind = site.choices.weighted({4, 4, 1});
  if (kind == 0) {
    SmallVector<Value> others = getOthers();
    Value condition = site.getValue(site.op, builder.getI1Type());
    auto branch = scf::IfOp::create(builder, location, types, condition,
                                    /*addThenBlock=*/true,
                                    /*addElseBlock=*/true);
    endBlock(*branch.elseBlock(), others);
    return {endBlock(*branch.thenBlock(), {}), branch.getResults()};
  }
  if (kind == 1) {
    SmallVector<Value> others = getOthers();
    Value low = index(0), high = index(site.choices.below(4)), step = index(1);
    auto loop =
        scf::ForOp::create(builder, location, low, high, step, others,
                           [](OpBuilder &, Location, Value, ValueRange) {});
    return {endBlock(*loop.getBody(), {}), loop.getResults()};
  }
  auto task = async::ExecuteOp::create(
      builder, location, types, ValueRange(), ValueRange(),
      [](OpBuilder &inner, Location place, ValueRange) {
        async::YieldOp::create(inner, place, ValueRange());
      });
  async::AwaitOp::create(builder, location, task.getToken());
  Wrapper wrapper{task.getBody()->getTerminator(), {}};
  for (Value result : task.getBodyResults())
    wrapper.results.push_back(
        async::AwaitOp::create(builder, location, result).getResult());
  return wrapper;
}

/// Puts a few ops into a branch, a loop or a task.
void wrapInRegion(const Site &site) {
  SmallVector<Operation *> ops;
  int64_t count = site.choices.between(1, 4);
  for (Operation *op = site.op; op->getNextNode() && count-- > 0;
       op = op->getNextNode())
    ops.push_back(op);
  if (ops.empty())
    return;
  auto isOutside = [&](OpOperand &use) {
    return llvm::none_of(
        ops, [&](Operation *op) { return op->isAncestor(use.getOwner()); });
  };
  SmallVector<Value> escaping;
  for (Operation *op : ops)
    for (Value result : op->getResults())
      if (llvm::any_of(result.getUses(), isOutside))
        escaping.push_back(result);

  Wrapper wrapper = createWrapper(site, ValueRange(escaping).getTypes());
  for (auto [value, result] : llvm::zip(escaping, wrapper.results))
    value.replaceUsesWithIf(result, isOutside);
  for (Operation *op : ops)
    op->moveBefore(wrapper.terminator);
  wrapper.terminator->setOperands(escaping);
}

} // namespace assay::mutation
