//===- InputSpace.cpp - The sizes and integers to call a kernel with ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kernel is defined only for some sizes and indices, and a lit test does not
// say which. Those that its types imply are read off the body. The rest are
// found by trial: an input that meets a fault is amended and tried again.
//
//===----------------------------------------------------------------------===//

#include "generators/kernels/InputSpace.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace assay;
using namespace mlir;

static constexpr int64_t usualSizes[KernelInput::numTame] = {4, 1, 0, 7, 3, 5};
/// Larger constants of a body are not taken for sizes.
static constexpr int64_t maxSize = 1 << 14;

//===----------------------------------------------------------------------===//
// Which sizes are equal
//===----------------------------------------------------------------------===//

namespace {
/// A dimension of a shaped value; or, with -1, an integer value itself.
using Size = std::pair<Value, int>;

class EqualSizes {
public:
  explicit EqualSizes(func::FuncOp kernel) {
    kernel.walk([&](Operation *op) { add(op); });
  }

  Size getLeader(Size size) { return classes.getOrInsertLeaderValue(size); }
  std::optional<int64_t> findStaticSize(Size size);

private:
  void add(Operation *op);
  void addLoopSizes(IndexingMapOpInterface op);
  void equateShapes(Value a, Value b);

  llvm::EquivalenceClasses<Size> classes;
};
} // namespace

static std::optional<int64_t> getRank(Value value) {
  auto type = dyn_cast<ShapedType>(value.getType());
  return type && type.hasRank() ? std::optional(type.getRank()) : std::nullopt;
}

void EqualSizes::equateShapes(Value a, Value b) {
  if (!isa<ShapedType>(a.getType()) || !isa<ShapedType>(b.getType()))
    return;
  for (int dim = 0; dim < getRank(a).value_or(getRank(b).value_or(0)); ++dim)
    classes.unionSets({a, dim}, {b, dim});
}

void EqualSizes::addLoopSizes(IndexingMapOpInterface op) {
  llvm::DenseMap<AffineExpr, Size> loops;
  for (auto [operand, map] :
       llvm::zip(op->getOperands(), op.getIndexingMapsArray()))
    for (auto [dim, subscript] : llvm::enumerate(map.getResults()))
      if (Size size(operand, dim); isa<AffineDimExpr>(subscript))
        classes.unionSets(size,
                          loops.try_emplace(subscript, size).first->second);
}

void EqualSizes::add(Operation *op) {
  if (auto structured = dyn_cast<IndexingMapOpInterface>(op))
    addLoopSizes(structured);
  if (auto writer = dyn_cast<DestinationStyleOpInterface>(op))
    for (auto [init, result] :
         llvm::zip(writer.getDpsInits(), op->getResults()))
      equateShapes(init, result);
  if (auto loop = dyn_cast<scf::ForOp>(op))
    for (auto [init, carried] :
         llvm::zip(loop.getInitArgs(), loop.getRegionIterArgs()))
      equateShapes(init, carried);
  if (isa<CastOpInterface, memref::CopyOp>(op) ||
      op->hasTrait<OpTrait::Elementwise>() ||
      op->hasTrait<OpTrait::SameOperandsAndResultShape>()) {
    SmallVector<Value> values(op->getOperands());
    llvm::append_range(values, op->getResults());
    for (size_t i = 1; i < values.size(); ++i)
      equateShapes(values[i - 1], values[i]);
  }
  if (auto query = dyn_cast<ShapedDimOpInterface>(op))
    if (auto dim = getConstantIntValue(query.getDimension());
        dim && *dim >= 0 && *dim < maxSize)
      classes.unionSets({op->getResult(0), -1}, {query.getShapedValue(), *dim});
  if (isa<tensor::EmptyOp, memref::AllocOp, memref::AllocaOp>(op)) {
    auto operand = op->operand_begin();
    for (auto [dim, size] : llvm::enumerate(
             cast<ShapedType>(op->getResult(0).getType()).getShape()))
      if (ShapedType::isDynamic(size))
        classes.unionSets({op->getResult(0), dim}, {*operand++, -1});
  }
}

std::optional<int64_t> EqualSizes::findStaticSize(Size size) {
  for (auto [value, dim] : classes.members(getLeader(size))) {
    if (dim < 0) {
      if (std::optional<int64_t> constant = getConstantIntValue(value))
        return constant;
    } else if (dim < getRank(value).value_or(0)) {
      if (auto type = cast<ShapedType>(value.getType());
          !type.isDynamicDim(dim))
        return type.getDimSize(dim);
    }
  }
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Proposing
//===----------------------------------------------------------------------===//

static func::FuncOp findCallee(Operation *op) {
  auto call = dyn_cast<func::CallOp>(op);
  auto callee = call ? SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
                           call, call.getCalleeAttr())
                     : nullptr;
  return callee && !callee.isExternal() ? callee : nullptr;
}

static bool isCount(Value argument) {
  llvm::SetVector<Value> derived;
  derived.insert(argument);
  for (size_t i = 0; i < derived.size(); ++i) {
    for (OpOperand &use : derived[i].getUses()) {
      Operation *user = use.getOwner();
      auto loop = dyn_cast<LoopLikeOpInterface>(user);
      if (loop && !isa<scf::WhileOp>(user) &&
          llvm::is_contained(llvm::make_pointer_range(loop.getInitsMutable()),
                             &use))
        continue;
      if (func::FuncOp callee = findCallee(user))
        derived.insert(callee.getArgument(use.getOperandNumber()));
      bool isShape = derived[i].getType().isIndex() &&
                     llvm::any_of(user->getResultTypes(),
                                  llvm::IsaPred<TensorType, BaseMemRefType>);
      if (loop || isShape || isa<scf::ConditionOp, BranchOpInterface>(user))
        return true;
      derived.insert_range(user->getResults());
    }
  }
  return false;
}

/// An unranked argument gets the rank that it is cast to.
static SmallVector<int64_t> chooseShape(Value argument) {
  if (getRank(argument))
    return SmallVector<int64_t>(
        cast<ShapedType>(argument.getType()).getShape());
  int64_t rank = 2;
  for (Operation *user : argument.getUsers())
    if (isa<CastOpInterface>(user) && user->getNumResults() == 1)
      rank = getRank(user->getResult(0)).value_or(rank);
  return SmallVector<int64_t>(rank, ShapedType::kDynamic);
}

InputSpace::InputSpace(func::FuncOp kernel) : kernel(kernel) {
  EqualSizes sizes(kernel);
  llvm::MapVector<Size, Unknown> found;
  auto addPlace = [&](Size size, Place place) -> Unknown & {
    Unknown &unknown = found[sizes.getLeader(size)];
    unknown.places.push_back(place);
    unknown.demanded = sizes.findStaticSize(size);
    return unknown;
  };
  for (BlockArgument argument : kernel.getArguments()) {
    Type type = argument.getType();
    unsigned position = argument.getArgNumber();
    ArgumentPlan &plan = blank.arguments.emplace_back();
    if (type.isIntOrIndex() && !type.isInteger(1))
      addPlace({argument, -1}, {position}).isCount |= isCount(argument);
    if (!isa<TensorType, BaseMemRefType>(type))
      continue;
    for (auto [dim, size] : llvm::enumerate(chooseShape(argument))) {
      plan.shape.push_back(std::max<int64_t>(size, 0));
      if (ShapedType::isDynamic(size))
        addPlace({argument, dim}, {position, dim}).isSize = true;
    }
  }
  llvm::append_range(unknowns, llvm::make_second_range(found));
}

int64_t InputSpace::get(const KernelInput &input, const Unknown &unknown) {
  auto [argument, dimension] = unknown.places.front();
  const ArgumentPlan &plan = input.arguments[argument];
  return dimension ? plan.shape[*dimension] : plan.integer.value_or(0);
}

void InputSpace::set(KernelInput &input, const Unknown &unknown,
                     int64_t value) {
  if (unknown.isSize)
    value = std::clamp<int64_t>(value, 0, maxSize);
  for (auto [argument, dimension] : unknown.places) {
    ArgumentPlan &plan = input.arguments[argument];
    (dimension ? plan.shape[*dimension] : plan.integer.emplace()) = value;
  }
}

KernelInput InputSpace::propose(unsigned number) const {
  KernelInput input = blank;
  input.number = number;
  Choices choices = Choices::fromSeed(number);
  // Equal sizes suit most bodies. Unequal ones tell dimensions apart.
  bool areEqual = number < 4 || (!input.isTame() && number % 4 != 2);
  int64_t usual = usualSizes[number % KernelInput::numTame], spread = 0;
  for (const Unknown &unknown : unknowns)
    if (unknown.isSize)
      set(input, unknown,
          unknown.demanded.value_or(usual + (areEqual ? 0 : spread++ % 3)));

  SmallVector<int64_t> sizes = {usual};
  for (const ArgumentPlan &plan : input.arguments)
    llvm::append_range(sizes, plan.shape);
  // An integer is most often a size, or a position within one.
  for (const Unknown &unknown : unknowns) {
    int64_t size = choices.pick(sizes);
    if (unknown.isSize)
      continue;
    if (unknown.demanded || number < 4)
      set(input, unknown, unknown.demanded.value_or(usual));
    else if (input.isTame())
      set(input, unknown, choices.below(std::max<int64_t>(size, 1)));
    else if (unknown.isCount || choices.percent(40))
      set(input, unknown,
          choices.pick<int64_t>({size, size, size - 1, 0, 1, 2, -1, -3}));
  }
  // Elements may serve as positions, so one tame input keeps them in range.
  if (number == KernelInput::numTame - 1)
    for (auto [plan, type] :
         llvm::zip(input.arguments, func::FuncOp(kernel).getArgumentTypes()))
      if (isa<ShapedType>(type))
        plan.integer = std::max<int64_t>(*llvm::min_element(sizes) - 1, 0);
  return input;
}

//===----------------------------------------------------------------------===//
// Amending
//===----------------------------------------------------------------------===//

namespace {
/// What an op depends on.
struct Influences {
  Influences(Operation *op, func::FuncOp kernel);

  llvm::SetVector<unsigned> arguments;
  /// The constants and static sizes on the way, the nearest first.
  llvm::SetVector<int64_t> numbers;

private:
  void addNumber(int64_t number) {
    if (number > 0 && number <= maxSize)
      numbers.insert(number);
  }
  void addNumbers(Operation *op);
};
} // namespace

void Influences::addNumbers(Operation *op) {
  op->getAttrDictionary().walk(
      [&](IntegerAttr integer) {
        addNumber(integer.getValue().trySExtValue().value_or(0));
      },
      [&](DenseI64ArrayAttr array) {
        for (int64_t number : array.asArrayRef())
          addNumber(number);
      },
      [&](AffineMapAttr map) {
        map.getValue().walkExprs([&](AffineExpr expression) {
          if (auto constant = dyn_cast<AffineConstantExpr>(expression))
            addNumber(std::abs(constant.getValue() % (2 * maxSize)));
        });
      });
  for (TypeRange types :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())})
    for (Type type : types)
      if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
        for (int64_t size : shaped.getShape())
          addNumber(size);
}

Influences::Influences(Operation *op, func::FuncOp kernel) {
  llvm::SetVector<Operation *> ops;
  if (op)
    ops.insert(op);
  for (size_t i = 0; i < ops.size(); ++i) {
    addNumbers(ops[i]);
    for (Value operand : ops[i]->getOperands()) {
      auto argument = dyn_cast<BlockArgument>(operand);
      if (!argument)
        ops.insert(operand.getDefiningOp());
      else if (argument.getOwner() == &kernel.front())
        arguments.insert(argument.getArgNumber());
      else
        ops.insert(argument.getOwner()->getParentOp());
    }
  }
  // The way leads through a call or a branch, or only the path matters.
  if (arguments.empty() ||
      llvm::any_of(ops, llvm::IsaPred<FunctionOpInterface>))
    arguments.insert_range(llvm::seq(kernel.getNumArguments()));
}

/// Sizes are often sums, products or quotients of the numbers around them.
static int64_t drawNumber(ArrayRef<int64_t> numbers, Choices &choices) {
  int64_t a = choices.pick(numbers);
  int64_t b = std::max<int64_t>(choices.pick(numbers), 1);
  return choices.pick<int64_t>(
      {a, a, a, a + 1, a + b, a + b - 1, a * b, (a + b - 1) / b, 0, 1});
}

KernelInput InputSpace::amend(KernelInput input, const Misfit &misfit,
                              Choices &choices) const {
  Influences influences(misfit.op, kernel);
  SmallVector<const Unknown *> sizes, integers;
  SmallVector<int64_t> numbers = {2};
  for (const Unknown &unknown : unknowns) {
    if (llvm::none_of(unknown.places, [&](Place place) {
          return influences.arguments.contains(place.argument);
        }))
      continue;
    (unknown.isSize ? sizes : integers).push_back(&unknown);
    numbers.push_back(std::clamp<int64_t>(get(input, unknown), 0, maxSize));
  }
  llvm::append_range(numbers, influences.numbers.getArrayRef().take_front(8));
  SmallVector<const Unknown *> all = sizes;
  llvm::append_range(all, integers);

  auto fitShape = [&] {
    // The shape is that of an argument, or else has sizes of arguments in it.
    for (unsigned argument : influences.arguments) {
      if (!llvm::equal(input.arguments[argument].shape, misfit.actual) ||
          choices.percent(25))
        continue;
      for (const Unknown *unknown : sizes)
        for (auto [owner, dim] : unknown->places)
          if (owner == argument && dim && *dim < misfit.needed.size())
            set(input, *unknown, misfit.needed[*dim]);
      return;
    }
    for (auto [actual, needed] : llvm::zip(misfit.actual, misfit.needed)) {
      for (const Unknown *unknown : all) {
        int64_t value = get(input, *unknown);
        if (actual != needed && (value == actual || value == needed) &&
            choices.percent(50))
          set(input, *unknown, value == actual ? needed : actual);
      }
    }
  };
  auto lowerIntegers = [&] {
    int64_t low = choices.below(3);
    for (const Unknown *unknown : integers)
      set(input, *unknown, choices.percent(80) ? low : choices.below(3));
  };
  auto lowerElements = [&] {
    for (unsigned argument : influences.arguments)
      if (isa<ShapedType>(func::FuncOp(kernel).getArgumentTypes()[argument]))
        input.arguments[argument].integer = choices.below(2);
  };
  auto changeSizes = [&] {
    int64_t size = drawNumber(numbers, choices);
    std::optional<unsigned> only;
    if (choices.percent(50))
      only = choices.pick(sizes)->places.front().argument;
    for (const Unknown *unknown : sizes)
      if (!unknown->demanded &&
          (!only || unknown->places.front().argument == only))
        set(input, *unknown, size);
  };
  auto changeOne = [&] {
    const Unknown *unknown = choices.pick(all);
    set(input, *unknown, drawNumber(numbers, choices));
  };

  function_ref<void()> moves[] = {lowerElements, fitShape, lowerIntegers,
                                  changeSizes, changeOne};
  moves[choices.weighted({1, misfit.needed.empty() || all.empty() ? 0U : 10U,
                          integers.empty() ? 0U : 4U, sizes.empty() ? 0U : 3U,
                          all.empty() ? 0U : 4U})]();
  return input;
}
