//===- Backend.cpp - A road from MLIR to execution ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/outcome/Backend.h"

using namespace assay;

double assay::getCpuBudget(const Outcome &source) {
  const RunStatistics &work = source.statistics;
  double copiedBytes = double(work.peakBytes) * double(1 + work.copies);
  return 0.2 + 1e-6 * double(work.ops) + 2e-8 * copiedBytes;
}

size_t assay::getObservationBudget(const Outcome &source) {
  size_t count = source.observations.values.size();
  for (const ExternalCall &call : source.observations.calls)
    count += 1 + call.arguments.size();
  return count + 100'000;
}
