//===- Contraction.cpp - Sums of products, on raw arrays ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/bulk/Contraction.h"

#include "oracles/interpreter/ErrorBounds.h"
#include "oracles/interpreter/Scheduler.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include <cmath>

using namespace mlir;

namespace assay::interp {

/// Below this, the set-up costs more than it saves.
static constexpr int64_t fewestPoints = 1 << 15;
static constexpr int64_t pointsPerStep = 16;

namespace {
/// An operand's elements in row-major order, and where each point finds its.
struct Array {
  std::vector<Scalar> elements;
  int64_t start = 0;
  Indices steps;
};
} // namespace

//===----------------------------------------------------------------------===//
// Recognising the op
//===----------------------------------------------------------------------===//

/// Whether `op` is of the class for its type, with no flag that makes poison or
/// leaves the sign of a zero open.
template <typename FloatOp, typename IntegerOp>
static bool isPlainOp(Operation *op) {
  if (auto integer = dyn_cast_or_null<IntegerOp>(op))
    return integer.getOverflowFlags() == arith::IntegerOverflowFlags::none;
  return isa_and_nonnull<FloatOp>(op) &&
         !bitEnumContainsAny(getFastMath(op),
                             FastMath::nnan | FastMath::ninf | FastMath::nsz);
}

/// If the body yields `output + lhs * rhs`, whether each factor is extended as
/// a signed number.
static std::optional<std::array<bool, 2>> matchBody(Block &body) {
  Operation *sum = body.getTerminator()->getOperand(0).getDefiningOp();
  if (body.getNumArguments() != 3 ||
      !isPlainOp<arith::AddFOp, arith::AddIOp>(sum) ||
      sum->getBlock() != &body ||
      !llvm::is_contained(sum->getOperands(), body.getArgument(2)))
    return std::nullopt;
  Operation *product =
      sum->getOperand(sum->getOperand(0) == body.getArgument(2))
          .getDefiningOp();
  if (!isPlainOp<arith::MulFOp, arith::MulIOp>(product))
    return std::nullopt;

  std::array<bool, 2> isSigned = {}, isUsed = {};
  size_t numOps = 3;
  for (Value factor : product->getOperands()) {
    Operation *cast = factor.getDefiningOp();
    if (isa_and_nonnull<arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp>(cast) &&
        getFastMath(cast) == FastMath::none) {
      factor = cast->getOperand(0);
      ++numOps;
    }
    for (unsigned index : {0U, 1U})
      if (factor == body.getArgument(index)) {
        isUsed[index] = true;
        isSigned[index] = !isa_and_nonnull<arith::ExtUIOp>(cast);
      }
  }
  if (!isUsed[0] || !isUsed[1] || body.getOperations().size() != numOps)
    return std::nullopt;
  return isSigned;
}

/// Adds `factor` times `expr` to `terms`, which has a coefficient for each loop
/// and then a constant. Fails unless it is such a sum, of modest numbers.
static bool addLinear(AffineExpr expr, int64_t factor, Indices &terms) {
  if (!llvm::isInt<24>(factor))
    return false;
  if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    terms[dim.getPosition()] += factor;
    return true;
  }
  if (auto constant = dyn_cast<AffineConstantExpr>(expr)) {
    if (!llvm::isInt<24>(constant.getValue()))
      return false;
    terms.back() += factor * constant.getValue();
    return true;
  }
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (expr.getKind() == AffineExprKind::Add)
    return addLinear(binary.getLHS(), factor, terms) &&
           addLinear(binary.getRHS(), factor, terms);
  auto scale = binary ? dyn_cast<AffineConstantExpr>(binary.getRHS()) : nullptr;
  return expr.getKind() == AffineExprKind::Mul && scale &&
         llvm::isInt<24>(scale.getValue()) &&
         addLinear(binary.getLHS(), factor * scale.getValue(), terms);
}

/// Fails unless `map` is linear, and stays within `shape` at every point.
static bool findSteps(AffineMap map, ArrayRef<int64_t> shape,
                      ArrayRef<int64_t> sizes, Array &array) {
  array.steps.assign(sizes.size(), 0);
  for (auto [expr, extent, stride] :
       llvm::zip(map.getResults(), shape, getRowMajorStrides(shape))) {
    Indices terms(sizes.size() + 1, 0);
    if (!addLinear(expr, 1, terms))
      return false;
    int64_t low = terms.back(), high = terms.back();
    for (auto [term, size] : llvm::zip(terms, sizes))
      (term < 0 ? low : high) += term * (size - 1);
    if (low < 0 || high >= extent)
      return false;
    array.start += terms.back() * stride;
    for (auto [term, step] : llvm::zip(terms, array.steps))
      step += term * stride;
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Running it
//===----------------------------------------------------------------------===//

/// The sums of products, of what `read` makes of the elements.
template <typename Number, typename Read>
static std::vector<Number> sumProducts(ArrayRef<Array> arrays,
                                       ArrayRef<int64_t> sizes, Read read) {
  std::vector<Number> data[3];
  for (auto [numbers, array] : llvm::zip(data, arrays))
    llvm::transform(array.elements, std::back_inserter(numbers), read);

  // A loop over adjacent outputs runs innermost, which reorders no sum.
  Indices outer(sizes);
  size_t inner = sizes.size() - 1;
  for (auto [loop, step] : llvm::enumerate(arrays[2].steps))
    if (step == 1 && sizes[loop] > 1)
      inner = loop;
  int64_t count = std::exchange(outer[inner], 1);
  (void)forEachIndex(outer, [&](ArrayRef<int64_t> point) {
    auto locate = [&](unsigned index) {
      return data[index].data() +
             std::inner_product(point.begin(), point.end(),
                                arrays[index].steps.begin(),
                                arrays[index].start);
    };
    Number *lhs = locate(0), *rhs = locate(1), *out = locate(2);
    int64_t lhsStep = arrays[0].steps[inner], rhsStep = arrays[1].steps[inner];
    int64_t outStep = arrays[2].steps[inner];
    for (int64_t i = 0; i < count; ++i)
      out[i * outStep] += lhs[i * lhsStep] * rhs[i * rhsStep];
    return success();
  });
  return std::move(data[2]);
}

template <typename Float>
static std::vector<Scalar> sumFloats(Machine &m, ArrayRef<Array> arrays,
                                     ArrayRef<int64_t> sizes,
                                     const ScalarType &type) {
  std::vector<Scalar> results;
  for (Float sum : sumProducts<Float>(
           arrays, sizes, [&](Scalar x) { return Float(toDouble(x, type)); })) {
    results.push_back(fromDouble(m, sum, type));
    if (std::isnan(sum))
      results.back().precision = Precision::EitherZero;
  }
  return results;
}

/// Gives the results the bound of a sum in any order; see ErrorBounds.cpp.
static void boundSums(ArrayRef<Array> arrays, ArrayRef<int64_t> sizes,
                      const ScalarType &type, MutableArrayRef<Scalar> results) {
  auto sum = [&](function_ref<Real(Scalar)> read) {
    return sumProducts<Real>(arrays, sizes, read);
  };
  auto getValue = [&](Scalar x) { return toReal(x, type); };
  auto getSize = [&](Scalar x) { return std::abs(getValue(x)); };
  auto getReach = [&](Scalar x) { return getSize(x) + x.getRadius(); };
  int64_t numTerms = countElements(sizes) / int64_t(results.size()) + 1;
  for (auto [result, ideal, size, reach] :
       llvm::zip(results, sum(getValue), sum(getSize), sum(getReach))) {
    Real largest = (reach + std::abs(ideal)) / 2;
    if (std::isfinite(reach))
      applyRadius(result,
                  std::abs(getValue(result) - ideal) + (reach - size) +
                      getRoundingGap(reach, type) +
                      numTerms * getRoundingGap(largest, type) * 0.51L,
                  type);
    else if (!std::isnan(ideal) && getValue(result) != ideal)
      result.precision = Precision::Unspecified;
  }
}

/// Reads every element once, with all checks. Gives false if one is undefined
/// or open.
static FailureOr<bool> readArray(Machine &m, const ShapedOperand &operand,
                                 const ScalarType &from, const ScalarType &to,
                                 bool isSigned, Array &array) {
  bool isUsable = true;
  if (failed(m.charge(countElements(operand.getShape()))) ||
      failed(forEachIndex(operand.getShape(), [&](ArrayRef<int64_t> indices) {
        Scalar &element = array.elements.emplace_back();
        if (failed(operand.load(m, indices, element)))
          return failure();
        if (from.type != to.type)
          element = convert(m, element, from, to, isSigned);
        isUsable &=
            element.isPlain() || (element.isDefined() &&
                                  element.precision == Precision::Approximate);
        return success();
      })))
    return failure();
  return isUsable;
}

std::optional<LogicalResult>
runLargeContraction(Machine &m, ArrayRef<ShapedOperand *> operands,
                    ArrayRef<int64_t> sizes) {
  auto op = cast<linalg::LinalgOp>(m.getOp());
  int64_t numPoints = countElements(sizes);
  if (numPoints < fewestPoints || m.getOptions().onFirstValue ||
      !llvm::all_of(sizes, llvm::isInt<24>))
    return std::nullopt;
  Block &body = *op.getBlock();
  std::optional<std::array<bool, 2>> isSigned = matchBody(body);
  Type element = body.getArguments().back().getType();
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  if (!isSigned || !maps[2].isProjectedPermutation() ||
      !(element.isF32() || element.isF64() ||
        (element.isInteger() && element.getIntOrFloatBitWidth() <= 64)))
    return std::nullopt;

  Array arrays[3];
  for (auto [map, operand, array] : llvm::zip(maps, operands, arrays)) {
    // To read an element that no point reads could show a race that is none.
    bool mayRace = operand->getView() && !map.isProjectedPermutation() &&
                   !m.getScheduler().isAlone();
    if (mayRace || !findSteps(map, operand->getShape(), sizes, array))
      return std::nullopt;
  }
  ScalarType type = ScalarType::of(element);
  for (auto [index, operand, array] : llvm::enumerate(operands, arrays)) {
    FailureOr<bool> isUsable = readArray(
        m, *operand, ScalarType::of(body.getArgument(index).getType()), type,
        index == 2 || (*isSigned)[index], array);
    if (failed(isUsable))
      return failure();
    if (!*isUsable)
      return std::nullopt;
  }
  if (failed(m.charge(numPoints / pointsPerStep)))
    return failure();
  m.getOutcome().statistics.ops += numPoints * body.getOperations().size();

  std::vector<Scalar> results;
  if (element.isF32())
    results = sumFloats<float>(m, arrays, sizes, type);
  else if (element.isF64())
    results = sumFloats<double>(m, arrays, sizes, type);
  else
    for (uint64_t sum :
         sumProducts<uint64_t>(arrays, sizes, [](Scalar x) { return x.bits; }))
      results.push_back(Scalar::ofInt(sum, type.width));
  if (type.isFloat() && m.getOptions().floats)
    boundSums(arrays, sizes, type, results);

  const Scalar *next = results.data();
  return forEachIndex(operands[2]->getShape(), [&](ArrayRef<int64_t> indices) {
    return operands[2]->store(m, indices, *next++);
  });
}

} // namespace assay::interp
