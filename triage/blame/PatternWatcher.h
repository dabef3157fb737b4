//===- PatternWatcher.h - Following a pass's patterns ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_BLAME_PATTERNWATCHER_H
#define ASSAY_TRIAGE_BLAME_PATTERNWATCHER_H

#include "support/LLVM.h"

#include "mlir/IR/Action.h"

namespace assay {

/// Hands each attempt of a pattern to a callback, for as long as it lives.
class PatternWatcher {
public:
  struct Attempt {
    const mlir::tracing::Action &action;
    function_ref<void()> apply;
    /// A conversion defers its changes, so the IR is not whole meanwhile.
    bool inConversion;
    bool isNested;

    Operation *getRoot() const;
    /// The pattern's class, or "pattern of " and an op's name.
    std::string getName() const;
  };

  PatternWatcher(MLIRContext &context,
                 std::function<void(const Attempt &)> onAttempt);
  ~PatternWatcher() { context.registerActionHandler(nullptr); }

private:
  MLIRContext &context;
  unsigned depth = 0, numConversions = 0;
};

/// Whether the canonicalizer has a pattern of that name.
bool isCanonicalization(StringRef name, MLIRContext &context);

} // namespace assay

#endif // ASSAY_TRIAGE_BLAME_PATTERNWATCHER_H
