//===- KernelInputs.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/kernels/KernelInputs.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace assay;
using namespace mlir;

static constexpr int64_t dynamicSizes[] = {4, 1, 0, 7, 3, 5};
static constexpr unsigned numTameInputs = std::size(dynamicSizes);

KernelInputs::KernelInputs(unsigned number, ArrayRef<int64_t> staticSizes)
    : number(number), choices(Choices::fromSeed(number)),
      dynamicSize(dynamicSizes[number % numTameInputs]), sizes(staticSizes) {
  sizes.push_back(dynamicSize);
}

static unsigned getWidth(Type type) {
  return type.isIndex() ? IndexType::kInternalStorageBitWidth
                        : type.getIntOrFloatBitWidth();
}

static TypedAttr getNumber(Type type, int64_t value) {
  if (isa<FloatType>(type))
    return FloatAttr::get(type, double(value));
  return IntegerAttr::get(
      type, APInt(64, value, /*isSigned=*/true).sextOrTrunc(getWidth(type)));
}

int64_t KernelInputs::makeSmallInteger() {
  // An integer is most often a size, or a position within one.
  if (number < 4)
    return dynamicSize;
  int64_t size = choices.pick(sizes);
  if (number < numTameInputs)
    return choices.below(std::max<int64_t>(size, 1));
  return choices.pick<int64_t>({size, size, size - 1, 0, 1, 2, -1, -3});
}

TypedAttr KernelInputs::makeBoundary(Type type, bool mayBeHuge) {
  if (auto floatType = dyn_cast<FloatType>(type)) {
    const llvm::fltSemantics &format = floatType.getFloatSemantics();
    bool negative = choices.percent(50);
    SmallVector<APFloat> values = {APFloat::getZero(format, negative),
                                   APFloat::getInf(format, negative),
                                   APFloat::getQNaN(format)};
    if (mayBeHuge)
      values.append({APFloat::getLargest(format, negative),
                     APFloat::getSmallest(format, negative)});
    return FloatAttr::get(type, choices.pick(values));
  }
  unsigned width = getWidth(type);
  APInt min = APInt::getSignedMinValue(width);
  return IntegerAttr::get(
      type, choices.pick({min, min, min - 1, min + 1, APInt::getAllOnes(width),
                          APInt::getZero(width),
                          APInt::getOneBitSet(width, width / 2)}));
}

TypedAttr KernelInputs::makeScalar(Type type, bool isCount) {
  if (type.isInteger(1))
    return getNumber(type, number < 2 ? number : choices.below(2));
  if (number >= numTameInputs && !isCount && choices.percent(60))
    return makeBoundary(type, /*mayBeHuge=*/true);
  return getNumber(type, isa<FloatType>(type) ? choices.between(-4, 9)
                                              : makeSmallInteger());
}

DenseElementsAttr KernelInputs::makeElements(ShapedType type) {
  Type elementType = type.getElementType();
  // Elements may serve as positions, so one tame input keeps them in range.
  int64_t smallestSize = std::max<int64_t>(*llvm::min_element(sizes), 1);
  bool hasBoundaries = number >= numTameInputs && number % 2 == 1;
  SmallVector<Attribute> elements;
  for (int64_t i = 0; i < type.getNumElements(); ++i) {
    // Floats are small whole numbers, whose sums are exact in any order.
    if (hasBoundaries && choices.percent(25))
      elements.push_back(makeBoundary(elementType, /*mayBeHuge=*/false));
    else if (number == numTameInputs - 1)
      elements.push_back(getNumber(elementType, choices.below(smallestSize)));
    else
      elements.push_back(
          getNumber(elementType, choices.between(number < 3 ? 1 : -9, 9)));
  }
  return DenseElementsAttr::get(type, elements);
}
