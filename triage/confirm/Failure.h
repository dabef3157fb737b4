//===- Failure.h - What the stages of triage pass on ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_CONFIRM_FAILURE_H
#define ASSAY_TRIAGE_CONFIRM_FAILURE_H

#include "oracles/judge/SupervisedJudge.h"
#include "support/process/Channel.h"

namespace assay {

/// The file name under which findings refer to a reduced case.
inline constexpr llvm::StringLiteral reducedFileName = "reduced.mlir";

/// The pattern or fold within a pass that is at fault.
struct Rewrite {
  /// The pattern's class, or "fold of " and an op's name; empty if unknown.
  std::string name;
  /// Whether the canonicalizer has it. Many other passes then apply it too.
  bool isCanonicalization = false;
  /// The op that the pattern was applied to, where known.
  std::string root = "";
  /// Whether such an op is still there after the pattern.
  bool keepsRoot = false;
  /// The IR that it was given, and the place of the root in listOps of that.
  /// Empty for a crash.
  std::string input = "";
  size_t rootIndex = 0;
  bool isFold = false;
  /// Whether the search for it has crashed or hung.
  bool defiesSearch = false;

  auto fields() {
    return std::tie(name, isCanonicalization, root, keepsRoot, input, rootIndex,
                    isFold, defiesSearch);
  }
};

inline std::vector<Operation *> listOps(Operation *root) {
  std::vector<Operation *> ops;
  root->walk([&](Operation *op) { ops.push_back(op); });
  return ops;
}

/// A case together with what is wrong with it.
struct Failure {
  Case testCase;
  Finding finding;
  /// The case fails in some runs only.
  bool intermittent = false;
  Rewrite rewrite = {};

  Failure clone() const {
    return {testCase.clone(), finding, intermittent, rewrite};
  }
  /// Whether it takes machine code or C to see the failure.
  bool needsBackend() const { return testCase.settings.oracles != stepsOracle; }
};

struct TriageSetup : JudgeSetup {
  /// Polled while the compiler runs. Once it returns true, each stage returns
  /// at once with what it has.
  std::function<bool()> shouldStop;

  bool isStopped() const { return shouldStop && shouldStop(); }

  /// Runs `job`, which takes a PostTo<Message>, in a fork. The answer has
  /// neither a reply nor a death if time ran out.
  template <typename Message, typename Job>
  auto isolate(Job job, function_ref<void(Message)> onMessage) const {
    using Reply = std::invoke_result_t<Job, PostTo<Message>>;
    TypedWorker<Nothing, Reply, Message> worker(
        [&](Nothing, PostTo<Message> post) { return job(post); }, hangSeconds);
    constexpr int pollMilliseconds = 10;
    while (!isStopped()) {
      if (!worker.isBusy())
        worker.send();
      auto event = worker.receive(pollMilliseconds);
      if (event && !event->message)
        return std::move(*event);
      if (event)
        onMessage(std::move(*event->message));
    }
    return Answer<Reply, Message>();
  }

  template <typename Job>
  auto isolate(Job job) const {
    return isolate<Nothing>([&](PostTo<Nothing>) { return job(); }, nullptr);
  }

  /// For a job that uses a Judge, so that its death is a verdict too.
  Verdict judge(function_ref<Verdict()> job) const {
    auto answer = isolate(job);
    if (answer.death)
      return judgeDeath(*answer.death);
    return answer.reply.value_or(Verdict::inconclusive(Obstacle::Unconfirmed));
  }
};

/// The catalog's row for the culprit; an empty one if there is none.
inline PassContract getCulpritContract(const Finding &finding,
                                       const ContractLookup &findContract) {
  if (!finding.culprit || !findContract)
    return {};
  return findContract(finding.pipeline[*finding.culprit])
      .value_or(PassContract());
}

} // namespace assay

#endif // ASSAY_TRIAGE_CONFIRM_FAILURE_H
