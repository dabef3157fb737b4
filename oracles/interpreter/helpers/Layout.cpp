//===- Layout.cpp - Where the elements of a new buffer lie ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/AffineEvaluator.h"

#include <set>

using namespace assay;
using namespace assay::interp;

static void applyStrides(ArrayRef<int64_t> strides, int64_t offset,
                         MemRef &view) {
  if (mlir::ShapedType::isStatic(offset))
    view.offset = offset;
  if (llvm::equal(strides, view.strides, [](int64_t wanted, int64_t rowMajor) {
        return mlir::ShapedType::isDynamic(wanted) || wanted == rowMajor;
      }))
    return;
  // Dynamic strides step over all that the static ones reach, so that they
  // put no two elements in one place.
  uint64_t span = 1;
  for (auto [stride, size] : llvm::zip(strides, view.sizes))
    if (stride > 0 && size > 0)
      span += uint64_t(stride) * (size - 1);
  for (size_t dim = strides.size(); dim-- > 0;) {
    if (mlir::ShapedType::isStatic(strides[dim])) {
      view.strides[dim] = strides[dim];
      continue;
    }
    view.strides[dim] = span;
    span *= std::max<int64_t>(view.sizes[dim], 1);
  }
}

/// Row-major order can stand in for any map that keeps the elements apart.
static LogicalResult requireInjective(Machine &m, mlir::AffineMap map,
                                      ArrayRef<int64_t> sizes) {
  constexpr int64_t stepsPerElement = 20;
  int64_t count = countElements(sizes);
  if (map.isPermutation() || count == 0)
    return success();
  if (map.getNumSymbols() != 0)
    return m.unsupported("a layout map whose symbols are not given");
  if (failed(m.charge(countElements({count, stepsPerElement}))))
    return failure();
  AffineEvaluator evaluator(map);
  std::set<Indices> places;
  Indices indices(sizes.size(), 0), place;
  do {
    if (failed(evaluator.evaluate(m, indices, place)))
      return failure();
    if (!places.insert(place).second)
      return m.unsupported("a layout map that puts two elements in one place");
  } while (advance(indices, sizes));
  return success();
}

FailureOr<bool> interp::applyLayout(Machine &m, mlir::BaseMemRefType type,
                                    ArrayRef<int64_t> symbols, MemRef &view) {
  view.strides = getRowMajorStrides(view.sizes);
  auto ranked = dyn_cast<mlir::MemRefType>(type);
  if (!ranked || ranked.getLayout().isIdentity())
    return true;

  mlir::AffineMap map = ranked.getLayout().getAffineMap();
  if (!symbols.empty()) {
    map = map.replaceDimsAndSymbols(
        {}, mlir::getAffineConstantExprs(symbols, type.getContext()),
        map.getNumDims(), 0);
    ranked = mlir::MemRefType::get(view.sizes, type.getElementType(), map);
  }
  Indices strides;
  int64_t offset;
  if (succeeded(ranked.getStridesAndOffset(strides, offset))) {
    applyStrides(strides, offset, view);
    return true;
  }
  if (failed(requireInjective(m, map, view.sizes)))
    return failure();
  return false;
}
