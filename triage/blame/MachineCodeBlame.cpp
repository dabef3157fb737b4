//===- MachineCodeBlame.cpp - Which pass made a run go wrong --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The interpreter first follows every pass that it can, those of the lowering
// too. If they are all right, the run is repeated without O3 and without the
// stock runtime. What remains is bisected: the culprit is the pass after the
// last IR from which some lowering route still gives a right run.
//
//===----------------------------------------------------------------------===//

#include "triage/blame/Blame.h"

using namespace assay;

static constexpr uint64_t numRoutesTried = 4;

namespace {
class Blamer {
public:
  Blamer(Judge &judge, const Trial &trial, Backend &backend, Finding &finding)
      : judge(judge), trial(trial), backend(backend), finding(finding) {}

  void blame() {
    if (blameByInterpreting())
      return;
    RunSettings plain = trial.settings;
    // Real threads come first: a race among them may not show twice, whatever
    // else is changed.
    plain.stockRuntime = false;
    if (trial.settings.stockRuntime && runsRight(trial, plain)) {
      finding.pass = asyncRuntimeCulprit;
      return;
    }
    plain.optimize = false;
    if (trial.settings.optimize && runsRight(trial, plain)) {
      finding.pass = backEndCulprit;
      return;
    }
    blameByBisecting();
  }

private:
  /// Fills `states` on the way.
  bool blameByInterpreting() {
    RunSettings settings = trial.settings;
    settings.oracles = stepsOracle;
    Trial state = judge.restart(trial.source, settings);
    for (const PassStep &step : finding.pipeline) {
      states.push_back(state.clone());
      Verdict verdict = judge.advance(state, step);
      if (verdict.finding) {
        Finding &precise = *verdict.finding;
        precise.oracle = finding.oracle;
        precise.settings = finding.settings;
        precise.numCaseSteps =
            std::min(finding.numCaseSteps, precise.pipeline.size());
        finding = std::move(precise);
        return true;
      }
      if (!verdict.isPass())
        break;
    }
    numCovered = state.numCovered;
    return false;
  }

  void blameByBisecting() {
    // A pass whose output the interpreter found right has at most exposed a
    // later fault, unless it has made frames too large, or code that does not
    // translate. Only the back end shows those.
    bool isSeenByInterpreter = finding.kind != FindingKind::RuntimeCrash &&
                               finding.kind != FindingKind::InvalidIR;
    size_t first = isSeenByInterpreter ? numCovered : 0;
    for (size_t step = states.size(); step-- > first;) {
      bool changed = step + 1 == states.size() ||
                     states[step].fingerprint != states[step + 1].fingerprint;
      if (!changed || !someRouteRunsRight(states[step]))
        continue;
      if (!blameAfterClearing(step))
        judge.blameStep(finding, step, *trial.source);
      return;
    }
    if (numCovered >= finding.pipeline.size())
      finding.pass = getLastCulprit(finding);
    else if (!blameHiddenPass())
      judge.blameStep(finding, findFirstSuspect(), *trial.source);
  }

  /// A pass after an early conversion may only have exposed the fault. Moved
  /// ahead of that conversion, it can be cleared by the interpreter.
  bool blameAfterClearing(size_t step) {
    if (step <= numCovered)
      return false;
    Trial moved = states[numCovered].clone();
    if (!judge.advance(moved, finding.pipeline[step]).isPass() ||
        moved.numCovered != moved.history.size() ||
        moved.fingerprint == states[numCovered].fingerprint)
      return false;
    moved.settings = trial.settings;
    std::optional<Finding> again = judge.execute(moved, backend).finding;
    if (again)
      blameRun(judge, moved, *again);
    if (!again || isLater(*again))
      return false;
    finding = std::move(*again);
    return true;
  }

  /// An early conversion stops the interpreter before passes that it could
  /// judge. The plainest route runs those first.
  bool blameHiddenPass() {
    Trial plain = states[numCovered].clone();
    plain.settings.route = 0;
    std::optional<Finding> again = judge.execute(plain, backend).finding;
    if (!again || again->pipeline == finding.pipeline ||
        !Blamer(judge, plain, backend, *again).blameByInterpreting())
      return false;
    finding = std::move(*again);
    return true;
  }

  /// No route runs right. On the way to C all of them end in one conversion,
  /// which holds the patterns of those for single dialects. So a pass that the
  /// plainest route does without has no part in the fault.
  size_t findFirstSuspect() {
    if (getLastCulprit(finding) != translatorCulprit)
      return numCovered;
    for (size_t step = numCovered; step < states.size(); ++step) {
      Trial plain = states[step].clone();
      plain.settings.route = 0;
      std::optional<Finding> again = judge.execute(plain, backend).finding;
      auto isThisPass = [&](const PassStep &other) {
        return other.name == finding.pipeline[step].name;
      };
      if (!again ||
          llvm::any_of(llvm::drop_begin(again->pipeline,
                                        std::min(step, again->pipeline.size())),
                       isThisPass))
        return step;
    }
    return numCovered;
  }

  bool someRouteRunsRight(const Trial &state) {
    RunSettings settings = trial.settings;
    for (settings.route = 0; settings.route < numRoutesTried; ++settings.route)
      if (runsRight(state, settings))
        return true;
    return false;
  }

  bool runsRight(const Trial &state, const RunSettings &settings) {
    Trial variant = state.clone();
    variant.settings = settings;
    Verdict verdict = judge.execute(variant, backend);
    return verdict.isPass() || (verdict.finding && isLater(*verdict.finding));
  }

  /// Whether `other` comes after the run that went wrong here has gone right.
  bool isLater(const Finding &other) const {
    return other.followsRightRun && !finding.followsRightRun;
  }

  Judge &judge;
  const Trial &trial;
  Backend &backend;
  Finding &finding;
  /// The program before each pass of the finding's pipeline.
  std::vector<Trial> states;
  size_t numCovered = 0;
};
} // namespace

void assay::blameRun(Judge &judge, const Trial &trial, Finding &finding) {
  for (Backend *backend : judge.getSetup().backends)
    if (finding.pass.empty() && backend->getName() == finding.oracle)
      Blamer(judge, trial, *backend, finding).blame();
}
