//===- ValueSource.cpp - The numbers that a kernel is called with ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/kernels/ValueSource.h"

using namespace assay;
using namespace mlir;

static unsigned getWidth(Type type) {
  return type.isIndex() ? IndexType::kInternalStorageBitWidth
                        : type.getIntOrFloatBitWidth();
}

static APInt toWidth(int64_t value, unsigned width) {
  return APInt(64, value, /*isSigned=*/true).sextOrTrunc(width);
}

/// The narrowest formats have no sign and no zero.
static APFloat toFormat(double value, const llvm::fltSemantics &format) {
  if (!APFloat::semanticsHasSignedRepr(format))
    value = std::abs(value);
  APFloat result(value == 0 && !APFloat::semanticsHasZero(format) ? 1 : value);
  bool losesInfo = false;
  result.convert(format, APFloat::rmTowardZero, &losesInfo);
  return result;
}

bool ValueSource::canDraw(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return isa<FloatType>(complex.getElementType());
  return type.isIntOrIndexOrFloat() && getWidth(type) > 0;
}

APInt ValueSource::drawBoundary(unsigned width) {
  APInt min = APInt::getSignedMinValue(width);
  return choices.pick({min, min, min - 1, min + 1, APInt::getAllOnes(width),
                       APInt::getZero(width),
                       APInt::getOneBitSet(width, width / 2)});
}

APFloat ValueSource::drawBoundary(const llvm::fltSemantics &format,
                                  bool mayBeHuge) {
  bool negative =
      choices.percent(50) && APFloat::semanticsHasSignedRepr(format);
  SmallVector<APFloat> values = {toFormat(negative ? -0.0 : 0.0, format)};
  if (APFloat::semanticsHasInf(format))
    values.push_back(APFloat::getInf(format, negative));
  if (APFloat::semanticsHasNaN(format))
    values.push_back(APFloat::getQNaN(format));
  if (mayBeHuge)
    values.append({APFloat::getLargest(format, negative),
                   APFloat::getSmallest(format, negative)});
  return choices.pick(values);
}

/// Most are small multiples of a power of two, whose sums are exact in any
/// order. Sevenths show a change of rounding.
APFloat ValueSource::drawOrdinary(const llvm::fltSemantics &format) {
  static constexpr double scales[KernelInput::numAll] = {
      1, 1, 1, 0.125, 1.0 / 7, 1, 1, 1, 0x1p-12, 1, 16, 1, 0.5, 1, 1, 1};
  return toFormat(double(choices.between(number < 3 ? 1 : -9, 9)) *
                      scales[number % KernelInput::numAll],
                  format);
}

DenseElementsAttr ValueSource::drawScalar(Type type,
                                          std::optional<int64_t> integer) {
  auto cell = RankedTensorType::get({}, type);
  if (type.isInteger(1))
    integer = number < 2 ? number : choices.below(2);
  if (type.isIntOrIndex())
    return DenseElementsAttr::get(cell, integer
                                            ? toWidth(*integer, getWidth(type))
                                            : drawBoundary(getWidth(type)));
  if (auto real = dyn_cast<FloatType>(type);
      real && !isTame && choices.percent(60))
    return DenseElementsAttr::get(
        cell, drawBoundary(real.getFloatSemantics(), /*mayBeHuge=*/true));
  return drawElements(cell, std::nullopt);
}

DenseElementsAttr ValueSource::drawElements(ShapedType type,
                                            std::optional<int64_t> largest,
                                            bool isSparse) {
  auto isBoundary = [&] {
    return !isTame && number % 2 == 1 && choices.percent(25);
  };
  auto isAbsent = [&] { return isSparse && choices.percent(50); };
  auto fill = [&](auto draw) {
    std::vector<decltype(draw())> elements;
    elements.reserve(type.getNumElements());
    for (int64_t count = type.getNumElements(); count > 0; --count)
      elements.push_back(draw());
    return DenseElementsAttr::get(type, ArrayRef(elements));
  };

  Type element = type.getElementType();
  if (element.isIntOrIndex())
    return fill([&, width = getWidth(element)] {
      if (isAbsent())
        return APInt::getZero(width);
      if (largest)
        return toWidth(choices.between(0, *largest), width);
      return isBoundary()
                 ? drawBoundary(width)
                 : toWidth(choices.between(number < 3 ? 1 : -9, 9), width);
    });

  auto complex = dyn_cast<ComplexType>(element);
  const llvm::fltSemantics &format =
      cast<FloatType>(complex ? complex.getElementType() : element)
          .getFloatSemantics();
  auto drawFloat = [&] {
    if (isAbsent())
      return toFormat(0, format);
    return isBoundary() ? drawBoundary(format, /*mayBeHuge=*/false)
                        : drawOrdinary(format);
  };
  if (!complex)
    return fill(drawFloat);
  return fill([&] {
    APFloat real = drawFloat();
    return std::complex<APFloat>(real, drawFloat());
  });
}
