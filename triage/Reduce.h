//===- Reduce.h - Making a failure small ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REDUCE_H
#define ASSAY_TRIAGE_REDUCE_H

#include "reducer/reductions/Reduction.h"
#include "triage/confirm/Failure.h"

namespace assay {

struct ReduceOptions {
  Reductions reductions = getBuiltinReductions();
  Reduction::Stage lastStage = Reduction::Stage::Polish;
  /// Tries candidates under tight limits. That is much faster, but may lead to
  /// a case that is only slow.
  bool isHasty = true;
  /// Asked in a worker about each candidate that fails alike. It may correct
  /// the finding, if that is another bug.
  std::function<bool(const Case &best, const Case &candidate, Finding &,
                     const JudgeSetup &withLimits)>
      keeps;
  /// Is given each new best case, as the text of a case file.
  std::function<void(StringRef)> onProgress;
  /// Is given the other bugs that candidates run into.
  std::function<void(Failure)> onOther;
};

/// The smallest case found that fails alike, as it reads back from its text.
Failure reduce(const Failure &failure, const TriageSetup &setup,
               const ReduceOptions &options);

} // namespace assay

#endif // ASSAY_TRIAGE_REDUCE_H
