//===- Plot.h - Step plots as inline SVG ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPORT_PLOT_H
#define ASSAY_FUZZERS_REPORT_PLOT_H

#include "support/LLVM.h"

namespace assay {

/// A count that holds from a time on.
struct PlotStep {
  double cpuSeconds = 0;
  uint64_t count = 0;
};

/// Draws `steps`, which are sorted by time, from zero to `endSeconds`.
void drawPlot(raw_ostream &os, StringRef title, ArrayRef<PlotStep> steps,
              double endSeconds);

} // namespace assay

#endif // ASSAY_FUZZERS_REPORT_PLOT_H
