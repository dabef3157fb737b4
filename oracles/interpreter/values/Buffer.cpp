//===- Buffer.cpp - Allocations and views of them -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/values/Buffer.h"

using namespace assay;
using namespace assay::interp;

void ByteSet::insert(uint64_t first, uint64_t count) {
  uint64_t end = first + count;
  auto next = runs.upper_bound(end);
  while (next != runs.begin() && std::prev(next)->second >= first) {
    first = std::min(first, std::prev(next)->first);
    end = std::max(end, std::prev(next)->second);
    runs.erase(std::prev(next));
  }
  runs.emplace_hint(next, first, end);
}

bool ByteSet::intersects(uint64_t first, uint64_t count) const {
  auto next = runs.lower_bound(first + count);
  return next != runs.begin() && std::prev(next)->second > first;
}

bool ByteSet::intersects(const ByteSet &other) const {
  return llvm::any_of(other.runs, [&](const auto &run) {
    return intersects(run.first, run.second - run.first);
  });
}

bool ElementType::isLaidOutAsInLLVM() const {
  auto vector = dyn_cast<mlir::VectorType>(type);
  if (!vector || numLanes == 1)
    return scalar.width != 0;
  return scalar.width == 8 * scalarBytes &&
         llvm::isPowerOf2_64(vector.getShape().back());
}

ElementType ElementType::of(mlir::Type type) {
  if (auto vector = dyn_cast<mlir::VectorType>(type)) {
    ScalarType lane = ScalarType::of(vector);
    return {type, lane, countElements(vector.getShape()), lane.getNumBytes()};
  }
  ScalarType scalar =
      isa<mlir::ShapedType>(type) ? ScalarType{type} : ScalarType::of(type);
  return {type, scalar, 1, scalar.width ? scalar.getNumBytes() : 8};
}
