//===- Session.h - A search that survives crashes -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The whole search runs in one worker, which reports each improvement. Not only
// passes crash on odd candidates: so may a verifier, or an edit. The worker
// then starts again from the best case, and leaves out the attempt that killed
// it.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_SESSION_H
#define ASSAY_TRIAGE_SESSION_H

#include "reducer/Driver.h"
#include "support/process/SharedValue.h"
#include "triage/confirm/Failure.h"

namespace assay {

/// What the search reports to its supervisor.
struct Update {
  /// A case file.
  std::string text;
  Verdict verdict = {};
  /// The case is not the best so far, but shows another bug.
  bool isOther = false;

  auto fields() { return std::tie(text, verdict, isOther); }
};

class Session {
public:
  struct Hooks {
    /// Runs in each worker, and so sees the supervisor's state at that time.
    std::function<void(PostTo<Update>)> job;
    std::function<void(Update)> onUpdate;
    /// Returns whether the fatal attempt should be made again.
    std::function<bool(const WorkerDeath &)> onDeath;
  };

  /// Returns whether the job came to its end.
  bool run(const Hooks &hooks, const TriageSetup &setup);

  /// For the job: announces something that may kill the worker. Returns false
  /// if it has.
  bool mayTry(StringRef activity, uint64_t attempt);

private:
  struct Attempt {
    uint64_t activity = 0, number = 0;
  };

  SharedValue<Attempt> current;
  llvm::DenseSet<std::pair<uint64_t, uint64_t>> fatalAttempts;
  llvm::DenseMap<uint64_t, unsigned> deathsByActivity;
};

} // namespace assay

#endif // ASSAY_TRIAGE_SESSION_H
