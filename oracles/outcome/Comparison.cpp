//===- Comparison.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/outcome/Comparison.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <charconv>
#include <cmath>

using namespace assay;
using Kind = Observation::Kind;

static constexpr size_t maxDescribedValues = 200;

static double getFloat(const Observation &observation) {
  return llvm::bit_cast<double>(observation.bits);
}

static std::string describeFloat(const Observation &observation) {
  char text[32];
  double value = getFloat(observation);
  bool isNarrow = observation.significandBits <= 24 && float(value) == value;
  std::to_chars_result result =
      isNarrow ? std::to_chars(text, std::end(text), float(value))
               : std::to_chars(text, std::end(text), value);
  return std::isnan(value) ? "nan" : std::string(text, result.ptr);
}

static std::string describeValue(const Observation &observation) {
  if (observation.precision == Precision::Undefined)
    return "undefined";
  switch (observation.kind) {
  case Kind::Signed:
    return std::to_string(int64_t(observation.bits));
  case Kind::Unsigned:
    return std::to_string(observation.bits);
  case Kind::Float:
    return describeFloat(observation);
  case Kind::Open:
    return "(";
  case Kind::Close:
    return ")";
  case Kind::Extent:
    return "[" + std::to_string(observation.bits) + "]";
  }
  llvm_unreachable("unknown kind of observation");
}

static std::string describeValues(ArrayRef<Observation> values) {
  std::string text = llvm::join(
      llvm::map_range(values.take_front(maxDescribedValues), describeValue),
      " ");
  return values.size() > maxDescribedValues ? text + " ..." : text;
}

static std::string describeCall(const ExternalCall &call) {
  return "@" + call.callee + "(" + describeValues(call.arguments) + ")";
}

std::string assay::describe(const Observations &observations) {
  std::string text = describeValues(observations.values);
  for (const ExternalCall &call :
       ArrayRef(observations.calls).take_front(maxDescribedValues))
    text += (text.empty() ? "" : " ") + describeCall(call);
  return text;
}

static bool isValue(const Observation &observation) {
  return observation.kind <= Kind::Float &&
         observation.precision != Precision::Undefined;
}

static uint64_t countArguments(ArrayRef<ExternalCall> calls) {
  uint64_t count = 0;
  for (const ExternalCall &call : calls)
    count += llvm::count_if(call.arguments, isValue);
  return count;
}

uint64_t assay::countValues(const Observations &observations) {
  return llvm::count_if(observations.values, isValue) +
         countArguments(observations.calls);
}

static bool isCloseEnough(const Observation &expected,
                          const Observation &actual, double tolerance) {
  double wanted = getFloat(expected), got = getFloat(actual);
  if (std::isnan(wanted) || std::isnan(got))
    return std::isnan(wanted) && std::isnan(got);
  // The radius of `actual` is what was lost in reading it from text.
  double slack = expected.radius + actual.radius;
  if (std::isfinite(wanted))
    slack += tolerance * std::abs(wanted);
  if (slack > 0)
    return wanted == got || std::abs(wanted - got) <= slack;
  if (expected.wideBits && actual.wideBits &&
      expected.wideBits != actual.wideBits)
    return false;
  return wanted == got && (expected.precision != Precision::Exact ||
                           std::signbit(wanted) == std::signbit(got));
}

static bool isSameKind(Kind lhs, Kind rhs) {
  return lhs == rhs || (lhs <= Kind::Unsigned && rhs <= Kind::Unsigned);
}

static std::string describeExpected(const Observation &expected) {
  std::string text = describeValue(expected);
  if (expected.radius > 0)
    text += llvm::formatv(" +/- {0:e1}", expected.radius);
  return text;
}

namespace {
enum class Match { Right, Uncompared, Wrong };
} // namespace

static Match matchValue(const Observation &wanted, const Observation &got,
                        double tolerance) {
  if (!isSameKind(wanted.kind, got.kind))
    return Match::Wrong;
  if (wanted.precision == Precision::Undefined)
    return Match::Right;
  if (got.precision == Precision::Undefined)
    return Match::Wrong;
  // An Unspecified value is itself one of the right ones.
  if (wanted.kind == Kind::Float ? isCloseEnough(wanted, got, tolerance)
                                 : wanted.bits == got.bits)
    return Match::Right;
  return wanted.precision == Precision::Unspecified ? Match::Uncompared
                                                    : Match::Wrong;
}

/// If the first wrong value is an element of a tensor or a memref, says which,
/// and how many of its elements are wrong.
static std::string describeElement(ArrayRef<Observation> expected,
                                   ArrayRef<Observation> actual, size_t first,
                                   double tolerance) {
  size_t start = first;
  while (start > 0 && expected[start - 1].kind <= Kind::Float)
    --start;
  SmallVector<uint64_t> index;
  uint64_t rest = first - start, count = 1;
  for (size_t at = start; at > 0 && expected[at - 1].kind == Kind::Extent &&
                          expected[at - 1].bits > 0;
       --at) {
    uint64_t size = expected[at - 1].bits;
    index.insert(index.begin(), rest % size);
    rest /= size;
    count *= size;
  }
  if (index.empty() || rest > 0 || expected[first].kind > Kind::Float ||
      start + count > std::min(expected.size(), actual.size()))
    return "";
  size_t numWrong =
      llvm::count_if(llvm::seq(start, start + count), [&](size_t i) {
        return matchValue(expected[i], actual[i], tolerance) == Match::Wrong;
      });
  return llvm::formatv(", at [{0}]; {1} of {2} elements are wrong",
                       llvm::iterator_range(index), numWrong, count);
}

static Comparison compareValues(ArrayRef<Observation> expected,
                                ArrayRef<Observation> actual,
                                double tolerance) {
  Comparison result;
  for (size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
    Match match = matchValue(expected[i], actual[i], tolerance);
    result.numUncompared += match == Match::Uncompared;
    if (match != Match::Wrong)
      continue;
    std::string shown = describeValue(actual[i]),
                right = describeExpected(expected[i]);
    result.difference = llvm::formatv(
        "observation {0} is {1} instead of {2}{3}{4}", i + 1, shown, right,
        shown == right ? ", in digits that are not shown" : "",
        describeElement(expected, actual, i, tolerance));
    return result;
  }
  if (expected.size() != actual.size())
    result.difference = llvm::formatv("{0} observations instead of {1}",
                                      actual.size(), expected.size());
  return result;
}

/// The source's ordered calls must come in their order; the others anywhere.
static Comparison compareCalls(ArrayRef<ExternalCall> expected,
                               ArrayRef<ExternalCall> actual, double tolerance,
                               bool allowsOthers) {
  std::vector<const ExternalCall *> unmatched;
  for (const ExternalCall &call : actual)
    unmatched.push_back(&call);

  Comparison result;
  for (bool unordered : {false, true}) {
    auto from = unmatched.begin();
    for (const ExternalCall &wanted : expected) {
      if (wanted.unordered != unordered)
        continue;
      Comparison arguments;
      auto fits = [&](const ExternalCall *call) {
        if (!call || call->callee != wanted.callee)
          return false;
        arguments = compareValues(wanted.arguments, call->arguments, tolerance);
        return !arguments.difference;
      };
      auto match = std::find_if(unordered ? unmatched.begin() : from,
                                unmatched.end(), fits);
      if (match == unmatched.end())
        return {"the call " + describeCall(wanted) +
                " is missing or misplaced"};
      result.numUncompared += arguments.numUncompared;
      *match = nullptr;
      from = match;
    }
  }
  for (const ExternalCall *call : unmatched)
    if (call && !allowsOthers)
      return {"the source does not make the call " + describeCall(*call)};
  return result;
}

static Comparison join(Comparison first, Comparison second) {
  return {first.difference ? first.difference : second.difference,
          first.numUncompared + second.numUncompared};
}

Comparison assay::compareRuns(const Observations &expected,
                              const Observations &actual, double tolerance) {
  Comparison whole =
      join(compareValues(expected.values, actual.values, tolerance),
           compareCalls(expected.calls, actual.calls, tolerance,
                        /*allowsOthers=*/false));
  if (!whole.difference || !expected.openBranch)
    return whole;

  // The other run may have branched the other way, so only what came before
  // the branch can be wrong.
  auto [numValues, numCalls] = *expected.openBranch;
  ArrayRef<Observation> values = expected.values;
  ArrayRef<ExternalCall> calls = expected.calls;
  Comparison start = join(
      compareValues(values.take_front(numValues),
                    ArrayRef(actual.values).take_front(numValues), tolerance),
      compareCalls(calls.take_front(numCalls), actual.calls, tolerance,
                   /*allowsOthers=*/true));
  start.numUncompared += std::max<uint64_t>(
      1, llvm::count_if(values.drop_front(numValues), isValue) +
             countArguments(calls.drop_front(numCalls)));
  return start;
}
