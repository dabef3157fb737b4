//===- Variations.cpp - Attributes that are close to a given one ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/mutation/Site.h"

#include "mlir/IR/IntegerSet.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace assay::mutation {

static APInt drawInteger(const APInt &old, Choices &choices) {
  unsigned width = old.getBitWidth();
  if (width <= 1)
    return ~old;
  auto of = [&](int64_t value) {
    return APInt(64, value, /*isSigned=*/true).sextOrTrunc(width);
  };
  APInt small = of(choices.between(-2, 16));
  APInt power = APInt::getOneBitSet(width, choices.below(width));
  return choices.pick({old + 1, old - 1, old + 1, old - 1, -old, old.shl(1),
                       old.ashr(1), small, small, small, of(0), of(1), of(-1),
                       of(width - 1), of(width), power, power - 1,
                       APInt::getSignedMinValue(width),
                       APInt::getSignedMaxValue(width)});
}

static APFloat drawFloat(const APFloat &old, Choices &choices) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  bool losesInfo;
  APFloat value(choices.pick({0.0, -0.0, 1.0, -1.0, 2.0, -2.0, 0.5, -0.5, 3.0,
                              0.1, 7.25, 1e-30, 1e30, infinity, -infinity,
                              std::numeric_limits<double>::quiet_NaN()}));
  // Some small types lack signs, zeros or NaNs.
  if (APFloat::getSizeInBits(old.getSemantics()) < 16)
    value = APFloat(choices.pick({1.0, 2.0, 0.5}));
  value.convert(old.getSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  return value;
}

/// Changes one item, or swaps two.
template <typename T, typename Vary>
static SmallVector<T> varyList(ArrayRef<T> old, Choices &choices, Vary vary) {
  SmallVector<T> items(old);
  if (items.empty())
    return items;
  T &item = items[choices.below(items.size())];
  if (items.size() > 1 && choices.percent(30))
    std::swap(item, items[choices.below(items.size())]);
  else
    item = vary(item);
  return items;
}

/// Sizes, offsets, strides and positions stay small, or most would be refused.
static int64_t varyPosition(int64_t old, Choices &choices) {
  if (ShapedType::isDynamic(old) || !llvm::isInt<32>(old))
    return old;
  return choices.pick<int64_t>({old + 1, old - 1, 2 * old, old / 2, 0, 1, 3});
}

static AffineExpr varyExpr(AffineExpr old, unsigned numDims, Choices &choices) {
  MLIRContext *context = old.getContext();
  int64_t factor = choices.between(2, 4);
  AffineExpr dim = numDims ? getAffineDimExpr(choices.below(numDims), context)
                           : getAffineConstantExpr(factor, context);
  if (auto binary = dyn_cast<AffineBinaryOpExpr>(old);
      binary && choices.percent(50)) {
    if (auto constant = dyn_cast<AffineConstantExpr>(binary.getRHS());
        constant && constant.getValue() > 0 && choices.percent(50))
      return getAffineBinaryOpExpr(old.getKind(), binary.getLHS(),
                                   constant + (factor - 1));
    return getAffineBinaryOpExpr(old.getKind(),
                                 varyExpr(binary.getLHS(), numDims, choices),
                                 binary.getRHS());
  }
  return choices.pick({old + 1, old - 1, old + 1, old * factor, old % factor,
                       old.floorDiv(factor), old.ceilDiv(factor), factor - old,
                       old + dim, dim, getAffineConstantExpr(0, context)});
}

static Attribute varyElements(DenseIntOrFPElementsAttr old, Choices &choices) {
  constexpr int64_t maxElements = 4096;
  if (old.empty() || !old.getElementType().isIntOrIndexOrFloat())
    return old;
  auto vary = [&](Attribute element) {
    return varyAttribute(element, choices);
  };
  auto elements = old.getValues<Attribute>();
  if (old.size() > maxElements ||
      (isa<VectorType>(old.getType()) &&
       cast<VectorType>(old.getType()).isScalable()) ||
      choices.percent(50))
    return DenseElementsAttr::get(old.getType(), vary(*elements.begin()));
  return DenseElementsAttr::get(
      old.getType(),
      varyList<Attribute>(llvm::to_vector(elements), choices, vary));
}

Attribute varyAttribute(Attribute old, Choices &choices) {
  MLIRContext *context = old.getContext();
  auto varyExprs = [&](ArrayRef<AffineExpr> exprs, unsigned numDims) {
    return varyList(exprs, choices, [&](AffineExpr expr) {
      return varyExpr(expr, numDims, choices);
    });
  };
  return llvm::TypeSwitch<Attribute, Attribute>(old)
      .Case([&](IntegerAttr number) {
        return IntegerAttr::get(number.getType(),
                                drawInteger(number.getValue(), choices));
      })
      .Case([&](FloatAttr number) {
        return FloatAttr::get(number.getType(),
                              drawFloat(number.getValue(), choices));
      })
      .Case([&](DenseIntOrFPElementsAttr elements) {
        return varyElements(elements, choices);
      })
      .Case([&](DenseI64ArrayAttr array) {
        return DenseI64ArrayAttr::get(
            context, varyList(array.asArrayRef(), choices, [&](int64_t item) {
              return varyPosition(item, choices);
            }));
      })
      .Case([&](DenseBoolArrayAttr array) {
        return DenseBoolArrayAttr::get(
            context, varyList(array.asArrayRef(), choices, std::logical_not()));
      })
      .Case([&](ArrayAttr array) {
        return ArrayAttr::get(
            context, varyList(array.getValue(), choices, [&](Attribute item) {
              Attribute other = varyAttribute(item, choices);
              return other ? other : choices.pick(array.getValue());
            }));
      })
      .Case([&](AffineMapAttr attribute) {
        AffineMap map = attribute.getValue();
        return AffineMapAttr::get(AffineMap::get(
            map.getNumDims(), map.getNumSymbols(),
            varyExprs(map.getResults(), map.getNumDims()), context));
      })
      .Case([&](IntegerSetAttr attribute) {
        IntegerSet set = attribute.getValue();
        return IntegerSetAttr::get(IntegerSet::get(
            set.getNumDims(), set.getNumSymbols(),
            varyExprs(set.getConstraints(), set.getNumDims()),
            varyList(set.getEqFlags(), choices, [&](bool isEquality) {
              return isEquality != choices.percent(25);
            })));
      })
      .Default(nullptr);
}

} // namespace assay::mutation
