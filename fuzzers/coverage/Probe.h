//===- Probe.h - One source of coverage -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_COVERAGE_PROBE_H
#define ASSAY_FUZZERS_COVERAGE_PROBE_H

#include "support/LLVM.h"

#include "llvm/ADT/DenseSet.h"

#include <memory>

namespace assay {

/// Something that the compiler did, named alike in every process that runs the
/// same build of it. Below 2^53, so that JSON keeps it exact.
using CoverageFeature = uint64_t;
using CoverageFeatures = llvm::DenseSet<CoverageFeature>;

/// The feature for a place in the code of the library with this identity.
inline CoverageFeature getCodeFeature(uint64_t library, uint32_t place) {
  return (library & 0xfffff) << 32 | place;
}

class Probe {
public:
  virtual ~Probe() = default;

  /// Appends the code that has run in this process since the last call. It may
  /// leave out what it has reported before.
  virtual void takeHits(std::vector<CoverageFeature> &hits) = 0;
  /// Says that some process has reached `feature`.
  virtual void retire(CoverageFeature feature) {}
};

/// Watches the basic blocks of the shared library libMLIR. Null on other
/// machines than x86-64, and where MLIR is linked statically. A process can
/// have only one, and its forks inherit it.
std::unique_ptr<Probe> createBreakpointProbe();

/// Reads the inline 8-bit counters of all loaded code that was built with
/// SanitizerCoverage. Null if there is none.
std::unique_ptr<Probe> createCounterProbe();

} // namespace assay

#endif // ASSAY_FUZZERS_COVERAGE_PROBE_H
