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

static bool allowsFloat(const Observation &expected, double actual,
                        double tolerance) {
  double wanted = getFloat(expected);
  if (std::isnan(wanted) || std::isnan(actual))
    return std::isnan(wanted) && std::isnan(actual);
  if (wanted == actual && (expected.precision != Precision::Exact ||
                           std::signbit(wanted) == std::signbit(actual)))
    return true;
  // An approximation must get half of the significand right.
  if (expected.precision == Precision::Approximate)
    tolerance =
        std::max(tolerance, std::exp2(-double(expected.significandBits) / 2));
  return tolerance > 0 && std::isfinite(wanted) &&
         std::abs(wanted - actual) <=
             tolerance * std::max(1.0, std::abs(wanted));
}

static bool allows(const Observation &expected, const Observation &actual,
                   double tolerance) {
  auto ignoreSign = [](Kind kind) {
    return kind == Kind::Unsigned ? Kind::Signed : kind;
  };
  if (ignoreSign(expected.kind) != ignoreSign(actual.kind))
    return false;
  if (expected.precision == Precision::Unspecified)
    return true;
  return expected.kind == Kind::Float
             ? allowsFloat(expected, getFloat(actual), tolerance)
             : expected.bits == actual.bits;
}

static std::optional<std::string>
findValueDifference(ArrayRef<Observation> expected,
                    ArrayRef<Observation> actual, double tolerance) {
  for (size_t i = 0; i < std::min(expected.size(), actual.size()); ++i)
    if (!allows(expected[i], actual[i], tolerance))
      return llvm::formatv("observation {0} is {1} instead of {2}", i + 1,
                           describeValue(actual[i]),
                           describeValue(expected[i]));
  if (expected.size() != actual.size())
    return llvm::formatv("{0} observations instead of {1}", actual.size(),
                         expected.size());
  return std::nullopt;
}

/// The source's ordered calls must come in their order; the others anywhere.
static std::optional<std::string>
findCallDifference(ArrayRef<ExternalCall> expected,
                   ArrayRef<ExternalCall> actual, double tolerance) {
  std::vector<const ExternalCall *> unmatched;
  for (const ExternalCall &call : actual)
    unmatched.push_back(&call);

  for (bool unordered : {false, true}) {
    auto from = unmatched.begin();
    for (const ExternalCall &wanted : expected) {
      if (wanted.unordered != unordered)
        continue;
      auto match = std::find_if(unordered ? unmatched.begin() : from,
                                unmatched.end(), [&](const ExternalCall *call) {
                                  return call &&
                                         call->callee == wanted.callee &&
                                         !findValueDifference(wanted.arguments,
                                                              call->arguments,
                                                              tolerance);
                                });
      if (match == unmatched.end())
        return "the call " + describeCall(wanted) + " is missing or misplaced";
      *match = nullptr;
      from = match;
    }
  }
  for (const ExternalCall *call : unmatched)
    if (call)
      return "the source does not make the call " + describeCall(*call);
  return std::nullopt;
}

std::optional<std::string> assay::findDifference(const Observations &expected,
                                                 const Observations &actual,
                                                 double tolerance) {
  if (auto difference =
          findValueDifference(expected.values, actual.values, tolerance))
    return difference;
  return findCallDifference(expected.calls, actual.calls, tolerance);
}
