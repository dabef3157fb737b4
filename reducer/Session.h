//===- Session.h - A reduction under supervision --------------------------===//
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

#ifndef ASSAY_REDUCER_SESSION_H
#define ASSAY_REDUCER_SESSION_H

#include "oracles/judge/Verdict.h"
#include "reducer/Driver.h"
#include "support/process/SharedValue.h"
#include "support/process/Worker.h"

namespace assay {

/// The file name under which findings refer to a reduced case.
inline constexpr llvm::StringLiteral reducedFileName = "reduced.mlir";

struct Update {
  enum class Kind {
    /// A smaller case.
    Best,
    /// The best case, with the signature that it is likely to keep.
    Signed,
    /// A case that shows another bug.
    Other,
  };

  Kind kind;
  /// A case file.
  std::string text;
  std::optional<Finding> finding;
  bool intermittent = false;
};

class Session {
public:
  struct Hooks {
    /// Runs in each worker, and so sees the supervisor's state at that time.
    std::function<void(Session &)> job;
    /// Returns whether to go on.
    std::function<bool(Update)> onUpdate;
    /// Returns whether the fatal attempt should be made again.
    std::function<bool(const WorkerDeath &)> onDeath;
    std::function<bool()> shouldStop;
  };

  /// Returns whether the job came to its end, or `onUpdate` ended it.
  bool run(const Hooks &hooks, double hangSeconds);

  // For the job.

  void post(const Update &update) const;
  /// Announces something that may kill the worker. Returns false if it has.
  bool mayTry(StringRef activity, uint64_t attempt);
  bool mayTry(StringRef activity, const Case &testCase) {
    return mayTry(activity, llvm::hash_combine_range(getCost(testCase)));
  }

private:
  struct Attempt {
    uint64_t activity = 0, number = 0;
  };

  SharedValue<Attempt> current;
  llvm::DenseSet<std::pair<uint64_t, uint64_t>> fatalAttempts;
  llvm::DenseMap<uint64_t, unsigned> deathsByActivity;
  Worker::Post postText;
};

} // namespace assay

#endif // ASSAY_REDUCER_SESSION_H
