//===- Recheck.cpp - Whether a recorded bug is gone -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Recheck.h"

#include "oracles/judge/SupervisedJudge.h"
#include "support/process/SharedValue.h"
#include "triage/confirm/Retries.h"

using namespace assay;

/// A pass that ends needs milliseconds for a reduced case.
static constexpr double recordedHangShare = 0.1;

namespace {
/// Tells whether one pass has come to an end, in this process or a fork.
class PassWatcher : public ForwardingToolchain {
public:
  PassWatcher(Toolchain &inner, StringRef pass)
      : ForwardingToolchain(inner), pass(pass) {}

  PassResult run(const PassStep &step, OwningModule &module) override {
    PassResult result = inner.run(step, module);
    if (step.name == pass)
      *hasEnded = result.status == PassResult::Status::Done ||
                  result.status == PassResult::Status::Refused;
    return result;
  }

  SharedValue<bool> hasEnded;

private:
  StringRef pass;
};
} // namespace

Recheck assay::recheck(const Case &testCase, const Finding &recorded,
                       JudgeSetup setup) {
  PassWatcher watcher(*setup.toolchain, recorded.pass);
  setup.toolchain = &watcher;
  if (recorded.kind == FindingKind::CompilerHang)
    setup.hangSeconds *= recordedHangShare;
  // The interpreter's word must not stand in for that of a back end.
  Case alone = testCase.clone();
  if (!recorded.oracle.empty() && recorded.oracle != stepsOracle)
    alone.settings.oracles = recorded.oracle;
  bool isPass = !llvm::is_contained(
      {backEndCulprit, translatorCulprit, asyncRuntimeCulprit}, recorded.pass);

  Recheck result = Recheck::Gone;
  measureFrequency([&] {
    if (result != Recheck::Gone)
      return true;
    *watcher.hasEnded = false;
    Verdict verdict = SupervisedJudge(setup).check(alone);
    // That a pass has ended shows its crash to be gone, even if nothing runs.
    bool isRight =
        verdict.isPass() ||
        (isPass && (verdict.reason == Obstacle::PassRefuses ||
                    (!isMiscompile(recorded.kind) &&
                     verdict.reason == Obstacle::UnsupportedSource)));
    if (verdict.finding)
      result = Recheck::StillFails;
    else if (!isRight || (isPass && !*watcher.hasEnded))
      result = Recheck::Unknown;
    return result != Recheck::Gone;
  });
  return result;
}
