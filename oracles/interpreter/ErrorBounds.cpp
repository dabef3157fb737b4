//===- ErrorBounds.cpp - How far a float may be from its value ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/ErrorBounds.h"

#include "oracles/interpreter/Machine.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;

static constexpr Real unbounded = INFINITY;

Real interp::toReal(Scalar value, const ScalarType &type) {
  if (!type.isWide())
    return toDouble(value, type);
  APFloat wide = value.toAPFloat(type);
  if (!wide.isFiniteNonZero())
    return toDouble(value, type);
  int exponent;
  bool losesInfo;
  wide = frexp(wide, exponent, APFloat::rmNearestTiesToEven);
  wide.convert(APFloat::IEEEdouble(), APFloat::rmTowardZero, &losesInfo);
  return std::ldexp(Real(wide.convertToDouble()), exponent);
}

Scalar interp::fromReal(Machine &m, Real value, const ScalarType &type) {
  if (!type.isWide() || !std::isfinite(value))
    return fromDouble(m, double(value), type);
  int exponent;
  Scalar fraction = fromDouble(m, double(std::frexp(value, &exponent)), type);
  return m.makeScalar(
      scalbn(fraction.toAPFloat(type), exponent, APFloat::rmNearestTiesToEven));
}

/// toReal keeps no more digits than these.
static int getDigits(const ScalarType &type) {
  return std::min<int>(APFloat::semanticsPrecision(*type.semantics), 53);
}

static Real getSmallestNormal(const ScalarType &type) {
  return std::ldexp(Real(1), APFloat::semanticsMinExponent(*type.semantics));
}

static Real getLargest(const ScalarType &type) {
  if (type.isWide())
    return std::numeric_limits<Real>::max();
  bool losesInfo;
  APFloat largest = APFloat::getLargest(*type.semantics);
  largest.convert(APFloat::IEEEdouble(), APFloat::rmTowardZero, &losesInfo);
  return largest.convertToDouble();
}

Real interp::getRoundingGap(Real magnitude, const ScalarType &type) {
  return std::ldexp(std::max(std::abs(magnitude), getSmallestNormal(type)),
                    1 - getDigits(type));
}

/// The distance between floats of this size. It is less than the rounding gap,
/// which holds for every size as a share of it.
static Real getSpacing(Real magnitude, const ScalarType &type) {
  bool hasExponent = std::isfinite(magnitude) && magnitude != 0;
  return getRoundingGap(hasExponent ? std::ldexp(Real(1), std::ilogb(magnitude))
                                    : magnitude,
                        type);
}

static bool mayOverflow(Real magnitude, const ScalarType &type) {
  // Nearly all values are below the largest of a half, which saves the rest.
  return !(magnitude < 60000 && type.width >= 16) &&
         !(magnitude <= getLargest(type));
}

void interp::applyRadius(Scalar &result, Real radius, const ScalarType &type) {
  if (radius == 0 || !result.isDefined() ||
      result.precision == Precision::Unspecified)
    return;
  if (!(radius < std::numeric_limits<double>::max() / 2) ||
      mayOverflow(std::abs(toReal(result, type)) + radius, type))
    result.precision = Precision::Unspecified;
  else
    result.setRadius(
        std::max(double(radius), std::numeric_limits<double>::denorm_min()));
}

static void visitCorners(ArrayRef<Range> ranges, SmallVectorImpl<Real> &corner,
                         function_ref<void(ArrayRef<Real>)> visit) {
  if (corner.size() == ranges.size())
    return visit(corner);
  auto [low, high] = ranges[corner.size()];
  SmallVector<Real, 5> points = {low};
  if (low < high)
    points.append({(low + high) / 2, high});
  if (low < high && low <= 0 && high >= 0)
    points.append({-0.0L, 0.0L});
  for (Real point : points) {
    corner.push_back(point);
    visitCorners(ranges, corner, visit);
    corner.pop_back();
  }
}

void interp::forEachCorner(ArrayRef<Range> ranges,
                           function_ref<void(ArrayRef<Real>)> visit) {
  SmallVector<Real, 3> corner;
  visitCorners(ranges, corner, visit);
}

Real interp::findSpread(ArrayRef<Scalar> operands, const ScalarType &type,
                        function_ref<Real(ArrayRef<Real>)> function) {
  if (llvm::all_of(operands, [](Scalar x) { return x.getRadius() == 0; }))
    return 0;
  SmallVector<Real, 3> middles;
  SmallVector<Range, 3> ranges;
  for (Scalar operand : operands) {
    middles.push_back(toReal(operand, type));
    ranges.push_back(operand.getRadius() > 0
                         ? Range::of(operand, type)
                         : Range{middles.back(), middles.back()});
  }
  Real middle = function(middles), spread = 0;
  forEachCorner(ranges, [&](ArrayRef<Real> corner) {
    Real distance = std::abs(function(corner) - middle);
    spread = std::isnan(distance) ? unbounded : std::max(spread, distance);
  });
  return spread;
}

//===----------------------------------------------------------------------===//
// Licences
//===----------------------------------------------------------------------===//

namespace {
/// The terms of a sum, or the factors of a product, that may come in any order.
struct Chain {
  bool isSum = true;
  /// The bits of the partial result, which tell that this entry is still its.
  uint64_t bits = 0;
  uint64_t numTerms = 1;
  /// The largest partial results that any order gives. For a sum, these are the
  /// totals of the positive and of the negative terms. For a product, they are
  /// those of the factors above and below 1.
  Real up = 0, down = 0;
  /// The rest is for sums only. The total without rounding:
  Real ideal = 0;
  /// The total of the terms' own radii.
  Real radius = 0;
  /// A power of two of which every term is a multiple.
  Real grain = unbounded;
};

struct BoundsState : Object {
  /// The newest chains, by Scalar::chain less one. A partial result whose entry
  /// was reused counts as one term.
  std::vector<Chain> chains;
  uint16_t newest = 0;
  llvm::DenseMap<Operation *, bool> isInReduction;
};
} // namespace

/// Whether `op` combines values in an order that its documentation leaves open.
static bool reducesInAnyOrder(Operation *op) {
  using namespace mlir;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return structured.getNumReductionLoops() > 0;
  return isa<linalg::SoftmaxOp, scf::ReduceOp, memref::AtomicRMWOp,
             memref::GenericAtomicRMWOp, vector::ContractionOp,
             vector::MultiDimReductionOp, vector::ReductionOp, vector::ScanOp,
             gpu::AllReduceOp, gpu::SubgroupReduceOp>(op) ||
         llvm::is_contained(
             {"llvm.atomicrmw", "omp.atomic.update", "omp.declare_reduction"},
             op->getName().getStringRef());
}

FastMath interp::addLicences(Machine &m, FastMath flags) {
  const FloatLicence &licence = *m.getOptions().floats;
  Operation *op = m.getOp();
  auto [entry, isNew] = m.getState<BoundsState>().isInReduction.try_emplace(op);
  if (isNew)
    entry->second =
        reducesInAnyOrder(op) || reducesInAnyOrder(op->getParentOp()) ||
        isa<mlir::affine::AffineParallelOp, mlir::affine::AffineYieldOp>(op);
  if (entry->second || licence.reorders)
    flags = flags | FastMath::reassoc | FastMath::contract;
  if (licence.reorders)
    flags = flags | FastMath::arcp;
  return licence.approximates ? flags | FastMath::afn : flags;
}

//===----------------------------------------------------------------------===//
// Sums and products in any order
//===----------------------------------------------------------------------===//

static Real getGrain(Real value) {
  if (value == 0)
    return unbounded;
  int exponent;
  auto digits =
      uint64_t(std::ldexp(std::abs(std::frexp(value, &exponent)), 60));
  return std::ldexp(Real(1), exponent - 60 + llvm::countr_zero(digits));
}

static Chain getChain(Machine &m, Scalar value, const ScalarType &type,
                      bool isSum) {
  if (value.precision == Precision::Approximate && value.chain) {
    const Chain &chain = m.getState<BoundsState>().chains[value.chain - 1];
    if (chain.bits == value.bits && chain.isSum == isSum)
      return chain;
  }
  Chain chain{isSum};
  chain.ideal = toReal(value, type);
  chain.radius = value.getRadius();
  Real size = std::abs(chain.ideal) + chain.radius;
  if (isSum) {
    (chain.ideal < 0 ? chain.down : chain.up) = size;
    chain.grain = getGrain(chain.ideal);
  } else {
    chain.up = std::max<Real>(size, 1);
    chain.down = size == 0 ? 1 : std::min<Real>(size, 1);
  }
  return chain;
}

static void attach(Machine &m, Chain chain, Scalar &result) {
  if (result.precision == Precision::Unspecified)
    return;
  auto &state = m.getState<BoundsState>();
  state.newest = state.newest % UINT16_MAX + 1;
  state.chains.resize(std::max<size_t>(state.chains.size(), state.newest));
  chain.bits = result.bits;
  state.chains[state.newest - 1] = chain;
  result.setRadius(result.getRadius());
  result.chain = state.newest;
}

static void boundReorderedSum(Machine &m, const ScalarType &type, Scalar lhs,
                              Scalar rhs, bool subtracts, Scalar &result) {
  Chain sum = getChain(m, lhs, type, true),
        other = getChain(m, rhs, type, true);
  sum.numTerms += other.numTerms;
  sum.up += subtracts ? other.down : other.up;
  sum.down += subtracts ? other.up : other.down;
  sum.ideal += subtracts ? -other.ideal : other.ideal;
  sum.radius += other.radius;
  sum.grain = std::min(sum.grain, other.grain);

  Real largest = std::max(sum.up, sum.down), radius = sum.radius;
  bool isAlwaysExact = radius == 0 && !type.isWide() &&
                       largest <= std::ldexp(sum.grain, getDigits(type));
  // This order's own error is known. Another order rounds each of its partial
  // sums, none of which is above `largest`.
  if (!isAlwaysExact)
    radius += std::abs(toReal(result, type) - sum.ideal) +
              (sum.numTerms - 1) * getRoundingGap(largest, type) * 0.51L;
  applyRadius(result, mayOverflow(largest, type) ? unbounded : radius, type);
  attach(m, sum, result);
}

/// Another order of a product rounds as often, but may overflow or underflow.
static void checkReorderedProduct(Machine &m, const ScalarType &type,
                                  Scalar lhs, Scalar rhs, bool divides,
                                  Scalar &result) {
  Chain product = getChain(m, lhs, type, false);
  Chain other = getChain(m, rhs, type, false);
  product.numTerms += other.numTerms;
  product.up *= divides ? 1 / other.down : other.up;
  product.down *= divides ? 1 / other.up : other.down;
  bool mixesSizes = product.numTerms > 2 && product.up > 1 && product.down < 1;
  if (mixesSizes &&
      (mayOverflow(product.up, type) || product.down < getSmallestNormal(type)))
    result.precision = Precision::Unspecified;
  attach(m, product, result);
}

//===----------------------------------------------------------------------===//
// The basic operations
//===----------------------------------------------------------------------===//

static bool isExactProduct(Real lhs, Real rhs, Real product,
                           const ScalarType &type) {
  if (type.isWide())
    return false;
  return type.width <= 32 ? lhs * rhs == product
                          : std::fma(lhs, rhs, -product) == 0;
}

/// What the rounding of a product or quotient may add in another run, even if
/// the operands are exact.
static Real getOwnError(Combiner combiner, const ScalarType &type, Real lhs,
                        Real rhs, Real result, FastMath flags) {
  auto has = [&](FastMath some) { return bitEnumContainsAny(flags, some); };
  Real gap = getRoundingGap(result, type);
  if (combiner == Combiner::MulF) {
    if (!has(FastMath::reassoc | FastMath::contract) ||
        isExactProduct(lhs, rhs, result, type))
      return 0;
    return has(FastMath::reassoc) ? gap : gap / 2;
  }
  if (!has(FastMath::reassoc | FastMath::contract | FastMath::arcp) ||
      lhs == 0 || std::isinf(rhs))
    return 0;
  if (has(FastMath::arcp) && mayOverflow(1 / std::abs(rhs), type))
    return unbounded;
  bool isExact = isExactProduct(result, rhs, lhs, type) &&
                 (!has(FastMath::arcp) || getGrain(rhs) == std::abs(rhs));
  return isExact ? 0 : gap + std::abs(lhs) * getRoundingGap(1 / rhs, type) / 2;
}

static void boundMinOrMax(Combiner combiner, const ScalarType &type, Scalar lhs,
                          Scalar rhs, Scalar &result) {
  bool isMin = combiner == Combiner::MinimumF || combiner == Combiner::MinNumF;
  applyRadius(result,
              findSpread({lhs, rhs}, type,
                         [&](ArrayRef<Real> x) {
                           return isMin ? std::fmin(x[0], x[1])
                                        : std::fmax(x[0], x[1]);
                         }),
              type);
}

static void boundRemainder(const ScalarType &type, Scalar lhs, Scalar rhs,
                           Scalar &result) {
  auto findQuotient = [](ArrayRef<Real> x) { return std::trunc(x[0] / x[1]); };
  auto findRest = [](ArrayRef<Real> x) { return std::fmod(x[0], x[1]); };
  bool mayJump = findSpread({lhs, rhs}, type, findQuotient) > 0;
  applyRadius(result,
              mayJump ? unbounded : findSpread({lhs, rhs}, type, findRest),
              type);
}

void interp::boundCombination(Machine &m, Combiner combiner,
                              const ScalarType &type, Scalar lhs, Scalar rhs,
                              FastMath flags, Scalar &result) {
  if (isFloatMinOrMax(combiner))
    return boundMinOrMax(combiner, type, lhs, rhs, result);
  if (combiner == Combiner::RemF)
    return boundRemainder(type, lhs, rhs, result);

  bool reorders = bitEnumContainsAny(flags, FastMath::reassoc);
  bool isSum = combiner == Combiner::AddF || combiner == Combiner::SubF;
  if (isSum && reorders)
    return boundReorderedSum(m, type, lhs, rhs, combiner == Combiner::SubF,
                             result);

  Real a = toReal(lhs, type), b = toReal(rhs, type);
  Real value = toReal(result, type);
  Real ra = lhs.getRadius(), rb = rhs.getRadius(), radius = ra + rb;
  if (combiner == Combiner::MulF)
    radius = std::abs(a) * rb + std::abs(b) * ra + ra * rb;
  else if (combiner == Combiner::DivF)
    radius = std::abs(b) > rb ? (ra + std::abs(a / b) * rb) / (std::abs(b) - rb)
                              : unbounded;
  Real rounding = radius > 0 ? getSpacing(std::abs(value) + radius, type) : 0;
  if (!isSum)
    rounding =
        std::max(rounding, getOwnError(combiner, type, a, b, value, flags));
  applyRadius(result, radius + rounding, type);
  if (reorders && std::isfinite(b))
    checkReorderedProduct(m, type, lhs, rhs, combiner == Combiner::DivF,
                          result);
}
