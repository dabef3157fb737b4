//===- Cost.cpp -----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Cost.h"

#include "reducer/reductions/OpRole.h"
#include "support/case/Schedule.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace assay;
using namespace mlir;

static bool isEmptyLoop(Operation *op) {
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  auto lowers = loop ? loop.getLoopLowerBounds() : std::nullopt;
  auto uppers = loop ? loop.getLoopUpperBounds() : std::nullopt;
  return lowers && uppers &&
         llvm::any_of(llvm::zip(*lowers, *uppers), [](auto bounds) {
           std::optional<int64_t> lower =
               getConstantIntValue(std::get<0>(bounds));
           std::optional<int64_t> upper =
               getConstantIntValue(std::get<1>(bounds));
           return lower && upper && *lower >= *upper;
         });
}

static uint64_t weigh(Operation *op) {
  // So many passes mishandle these that other bugs would shrink into that one.
  if (isEmptyLoop(op))
    return 20;
  switch (getRole(op)) {
  case OpRole::Constant:
    return 2;
  case OpRole::Plumbing:
    return op->getName().getStringRef() == "func.call" ? 4 : 3;
  case OpRole::Plain:
    return 3 + (op->getNumRegions() ? 1 : 0);
  case OpRole::Special:
    // Worth the few plain ops that may take its place.
    return op->getNumRegions() ? 14 : 8;
  }
  llvm_unreachable("unknown role");
}

static uint64_t weigh(int64_t number) {
  uint64_t magnitude = llvm::AbsoluteValue(number);
  return std::min<uint64_t>(magnitude, 16) + llvm::bit_width(magnitude) +
         (number < 0);
}

static uint64_t weigh(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return type.isIntOrFloat() && !type.isInteger(1) && !type.isInteger(32) &&
           !type.isF32();
  uint64_t weight = weigh(shaped.getElementType());
  if (shaped.hasRank())
    for (int64_t size : shaped.getShape())
      weight += weigh(size);
  return weight;
}

static uint64_t weigh(const APFloat &number) {
  APFloat wide = number;
  bool losesInfo = false;
  wide.convert(APFloat::IEEEdouble(), APFloat::rmTowardZero, &losesInfo);
  double value = wide.convertToDouble();
  if (!number.isInteger() || std::abs(value) > 1e18)
    return 100;
  return weigh(int64_t(value)) + number.isNegZero();
}

static uint64_t weigh(const APInt &number) {
  return weigh(number.trySExtValue().value_or(INT64_MIN));
}

static uint64_t weigh(Attribute attribute) {
  uint64_t weight = 0;
  auto addAll = [&](auto &&numbers, bool isSplat) {
    for (const auto &number : numbers) {
      weight += weigh(number) + !isSplat;
      if (isSplat)
        break;
    }
  };
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return weigh(integer.getValue());
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return weigh(real.getValue());
  if (auto flags = dyn_cast<arith::IntegerOverflowFlagsAttr>(attribute))
    return flags.getValue() != arith::IntegerOverflowFlags::none;
  if (auto flags = dyn_cast<arith::FastMathFlagsAttr>(attribute))
    return flags.getValue() != arith::FastMathFlags::none;
  if (auto kind = dyn_cast<vector::CombiningKindAttr>(attribute))
    return kind.getValue() != vector::CombiningKind::ADD;
  if (auto integers = dyn_cast<DenseIntElementsAttr>(attribute))
    addAll(integers, integers.isSplat());
  else if (auto reals = dyn_cast<DenseFPElementsAttr>(attribute))
    addAll(reals, reals.isSplat());
  else if (auto array = dyn_cast<DenseI64ArrayAttr>(attribute))
    addAll(array.asArrayRef(), /*isSplat=*/false);
  else if (auto map = dyn_cast<AffineMapAttr>(attribute))
    map.getValue().walkExprs([&](AffineExpr expr) {
      auto constant = dyn_cast<AffineConstantExpr>(expr);
      weight += constant ? 1 + weigh(constant.getValue()) : 24;
    });
  return weight;
}

Cost assay::getCost(const Case &testCase) {
  const RunSettings &settings = testCase.settings;
  uint64_t ops = 0, types = 0, numbers = 0;
  uint64_t structure = (settings.scheduleSeed != 0) + (settings.route != 0) +
                       settings.optimize + settings.stockRuntime;
  for (const PassStep &step : testCase.pipeline)
    structure +=
        isScheduleStep(step) ? step.options.size() : step.splitOptions().size();

  testCase.program.get()->walk([&](Operation *op) {
    ops += weigh(op);
    structure += op->getNumOperands() + op->getNumResults();
    for (Type type : op->getResultTypes())
      types += weigh(type);
    for (NamedAttribute named : op->getAttrDictionary()) {
      ++structure;
      numbers += weigh(named.getValue());
    }
    // No op has these as its operands if the function never returns.
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      structure += function.getNumResults();
    if (auto assertion = dyn_cast<cf::AssertOp>(op))
      numbers += !assertion.getMsg().empty();
    for (Region &region : op->getRegions())
      for (Block &block : region) {
        structure += 1 + block.getNumArguments();
        for (Type type : block.getArgumentTypes())
          types += weigh(type);
      }
  });
  return {testCase.pipeline.size(), ops, structure, types, numbers};
}

size_t assay::countOps(ModuleOp module) {
  size_t count = 0;
  module->walk([&](Operation *) { ++count; });
  return count;
}
