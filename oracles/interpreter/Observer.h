//===- Observer.h - Printing and observing values -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_OBSERVER_H
#define ASSAY_ORACLES_INTERPRETER_OBSERVER_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

/// Records values as observations, and writes them as the runner's library
/// does.
class Observer {
public:
  /// Observes what the program prints.
  explicit Observer(Machine &m)
      : m(m), observations(m.getOutcome().observations.values),
        output(m.getOptions().output) {}
  /// Observes without printing.
  Observer(Machine &m, std::vector<Observation> &observations)
      : m(m), observations(observations) {}

  /// Text is no observation.
  LogicalResult write(const Twine &text);
  LogicalResult open();
  LogicalResult close();
  /// `index`, `i1` and unsigned integers count as unsigned.
  LogicalResult observe(Scalar value, const ScalarType &type);
  LogicalResult observeExtents(ArrayRef<int64_t> shape);
  /// A vector has parentheses; a tensor or a memref has its extents first.
  /// Values of other types, such as tokens, are skipped.
  LogicalResult observe(const RuntimeValue &value, mlir::Type type);

  /// Lets the elements of a buffer be undefined, as those of an output are.
  void allowUndefinedElements() { allowsUndefinedElements = true; }

private:
  LogicalResult record(Observation observation);
  LogicalResult observeInteger(Scalar value, const ScalarType &type);
  LogicalResult observeVector(ArrayRef<Scalar> elements,
                              ArrayRef<int64_t> shape, const ScalarType &type);

  Machine &m;
  std::vector<Observation> &observations;
  raw_ostream *output = nullptr;
  bool allowsUndefinedElements = false;
};

LogicalResult observeEntryResults(Machine &m, mlir::TypeRange types,
                                  ArrayRef<RuntimeValue> results);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_OBSERVER_H
