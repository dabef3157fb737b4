//===- RunnerOutput.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/RunnerOutput.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace assay;
using Kind = Observation::Kind;

/// What printing six significant digits may do to a float.
static constexpr double printingError = 5.0001e-6;

static std::optional<Observation> readNumber(StringRef word,
                                             const Observation *expected) {
  if (!expected || expected->kind != Kind::Float) {
    if (int64_t value = 0; !word.getAsInteger(10, value))
      return Observation::ofSigned(value);
    if (uint64_t value = 0; !word.getAsInteger(10, value))
      return Observation::ofUnsigned(value);
  }
  double value = 0;
  if (!llvm::to_float(word, value))
    return std::nullopt;
  if (!expected || expected->kind != Kind::Float)
    return Observation::ofFloat(value, /*significandBits=*/53);

  Observation read = Observation::ofFloat(value, expected->significandBits);
  if (std::isfinite(value))
    read.radius = printingError * std::abs(value);
  return read;
}

std::optional<Observations>
external::readRunnerOutput(StringRef text, const Observations &expected) {
  Observations actual;
  std::vector<Observation> &values = actual.values;
  for (StringRef line : llvm::split(text, '\n')) {
    bool isHeader = line.contains("Memref base@");
    if (isHeader)
      line = line.split("sizes = [").second.split(']').first;
    while (!(line = line.ltrim(" \t,[]")).empty()) {
      if (line.front() == '(' || line.front() == ')') {
        values.push_back({line.front() == '(' ? Kind::Open : Kind::Close});
        line = line.drop_front();
        continue;
      }
      StringRef word = line.take_front(line.find_first_of(" \t,[]()"));
      line = line.drop_front(word.size());
      std::optional<Observation> value =
          readNumber(word, values.size() < expected.values.size()
                               ? &expected.values[values.size()]
                               : nullptr);
      if (!value)
        return std::nullopt;
      if (isHeader)
        value->kind = Kind::Extent;
      values.push_back(*value);
    }
  }
  return actual;
}
