//===- SupervisedJudge.h - Judging that survives the compiler -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_SUPERVISEDJUDGE_H
#define ASSAY_ORACLES_JUDGE_SUPERVISEDJUDGE_H

#include "oracles/judge/Judge.h"
#include "support/process/Channel.h"

namespace assay {

/// What the death of a worker that was using a Judge says of the compiler.
Verdict judgeDeath(const WorkerDeath &death);

/// Judges in a forked worker, which lives on from case to case until the
/// compiler crashes or hangs. That is then a finding like any other.
class SupervisedJudge {
public:
  explicit SupervisedJudge(JudgeSetup setup);

  Verdict check(const Case &testCase);

  /// Announces the cases that `check` will be asked about next. With a batch
  /// size above 1, they are judged together now, which is much faster.
  void prefetch(ArrayRef<const Case *> cases);

  /// Calls `body`, during which `cases` must stay as they are. Workers inherit
  /// them, which saves printing and parsing each.
  void share(ArrayRef<Case> cases, function_ref<void()> body);

private:
  using NameAndText = std::pair<std::string, std::string>;
  /// The inherited case, the index of a shared one, or a case file.
  using Request = std::variant<Nothing, size_t, NameAndText>;

  Verdict serve(const Request &request);

  Judge judge;
  TypedWorker<Request, Verdict> worker;
  /// The case of the request that starts a worker, which inherits it.
  const Case *inherited = nullptr;
  ArrayRef<Case> shared;
  /// Verdicts that `check` has yet to hand out, by the hash of their case.
  llvm::DenseMap<uint64_t, Verdict> prefetched;
};

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_SUPERVISEDJUDGE_H
