//===- Blame.cpp - Which pass and which rewrite is at fault ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/blame/Blame.h"

#include "reducer/reductions/OpRole.h"
#include "reducer/reductions/Reduction.h"
#include "triage/blame/InnerPipeline.h"
#include "triage/blame/PatternBlame.h"
#include "triage/confirm/Retries.h"
#include "triage/confirm/Symptom.h"

using namespace assay;

/// Blames a wrong run of machine code in this process.
static void blameCase(const Case &testCase, Finding &finding,
                      const JudgeSetup &setup) {
  Judge judge(setup);
  Trial trial = judge.begin(testCase);
  trial.settings = finding.settings;
  trial.settings.oracles = finding.oracle;
  Pipeline passes = ArrayRef(finding.pipeline).take_front(finding.numCaseSteps);
  if (llvm::all_of(passes, [&](const PassStep &step) {
        return judge.advance(trial, step).isPass();
      }))
    blameRun(judge, trial, finding);
}

void assay::blamePass(const Case &testCase, Finding &finding,
                      const TriageSetup &setup) {
  if (!finding.pass.empty())
    return;
  // Another lowering of the same program may crash a pass, and that is then
  // the finding.
  Verdict verdict = setup.judge([&] {
    blameCase(testCase, finding, setup);
    return Verdict::found(finding);
  });
  if (verdict.finding)
    finding = std::move(*verdict.finding);
  if (finding.pass.empty())
    finding.pass = getLastCulprit(finding);
}

/// What is wrong with a variant of a failing case, and which pass is at fault.
static std::optional<Finding> findBlamed(const Case &testCase,
                                         const TriageSetup &setup) {
  Verdict verdict = setup.judge([&] { return Judge(setup).check(testCase); });
  if (verdict.finding)
    blamePass(testCase, *verdict.finding, setup);
  return verdict.finding;
}

static bool endsWithCulprit(const Case &testCase, const Finding &finding) {
  return !testCase.pipeline.empty() &&
         testCase.pipeline.back().name == finding.pass;
}

/// Drops the passes after the culprit, and the back end, if the case fails
/// alike without them.
static void cutAfterCulprit(Failure &failure, const TriageSetup &setup) {
  Finding &finding = failure.finding;
  if (!finding.culprit)
    return;
  Case cut = failure.testCase.clone();
  cut.pipeline = ArrayRef(finding.pipeline).take_front(*finding.culprit + 1);
  cut.settings = finding.settings;
  auto shows = [&] {
    // The interpreter has seen just this.
    if (finding.oracle == stepsOracle)
      return true;
    std::optional<Finding> found = findBlamed(cut, setup);
    if (!found || !failsAlike(*found, finding))
      return false;
    finding = std::move(*found);
    return true;
  };
  for (const std::string &oracles :
       {stepsOracle.str(), failure.testCase.settings.oracles}) {
    cut.settings.oracles = oracles;
    if ((cut.pipeline == failure.testCase.pipeline &&
         oracles == failure.testCase.settings.oracles) ||
        showsInSomeRun(failure.intermittent, shows)) {
      failure.testCase = std::move(cut);
      return;
    }
  }
}

/// Blames the pipeline that the culprit was told to run, if that fails alike
/// when it runs by itself, or after what else the culprit does.
static void unwrapCulprit(Failure &failure, const TriageSetup &setup) {
  for (Pipeline &pipeline : unwrapLastStep(
           failure.testCase.pipeline,
           getCulpritContract(failure.finding, setup.findContract))) {
    Case candidate = failure.testCase.clone();
    if (llvm::errorToBool(
            setup.toolchain->resolve(pipeline).moveInto(candidate.pipeline)))
      continue;
    std::optional<Finding> found = findBlamed(candidate, setup);
    Finding renamed = failure.finding;
    renamed.pass = candidate.pipeline.back().name;
    if (found && mayShareCause(*found, renamed)) {
      failure = {std::move(candidate), std::move(*found), failure.intermittent};
      return;
    }
  }
}

/// Whether the last pass leaves no op of some unusual kind that it was given.
static bool convertsUnusualOp(const Case &testCase, const JudgeSetup &setup) {
  ArrayRef<PassStep> passes = testCase.pipeline;
  OwningModule input =
      runPasses(*testCase.program, passes.drop_back(), *setup.toolchain);
  OwningModule output =
      input ? runPasses(*input, passes.back(), *setup.toolchain) : nullptr;
  if (!output)
    return false;
  llvm::DenseSet<mlir::OperationName> converted;
  input->walk([&](Operation *op) {
    if (getRole(op) == OpRole::Special && !op->hasSuccessors())
      converted.insert(op->getName());
  });
  output->walk([&](Operation *op) { converted.erase(op->getName()); });
  return !converted.empty();
}

/// If machine code is wrong by every route, the first pass whose output the
/// interpreter cannot read is suspected. Blames a later one instead if the case
/// fails alike without the suspect, and returns whether it does.
static bool dropBystander(Failure &failure, const TriageSetup &setup) {
  using Target = PassContract::Target;
  const Finding &suspect = failure.finding;
  Target target = getCulpritContract(suspect, setup.findContract).target;
  // Only that conversion's own patterns lead to C.
  if (!failure.needsBackend() || target == Target::EmitC ||
      !endsWithCulprit(failure.testCase, suspect))
    return false;
  Case plain = failure.testCase.clone();
  plain.pipeline.pop_back();
  plain.settings.route = 0;
  std::optional<Finding> found = findBlamed(plain, setup);
  if (!found) {
    // A dead op may have stayed because only the suspect can lower it.
    RunTimeValues none;
    Editor editor(plain, none);
    sweep(editor);
    found = findBlamed(plain, setup);
  }
  if (!found || !found->culprit || found->pass == suspect.pass ||
      found->kind != suspect.kind || found->actual != suspect.actual ||
      getFailureKey(*found) != getFailureKey(suspect))
    return false;
  // A later conversion to the same target runs the suspect's patterns too.
  if (target != Target::None &&
      getCulpritContract(*found, setup.findContract).target == target &&
      setup.isolate([&] { return convertsUnusualOp(failure.testCase, setup); })
          .reply.value_or(false))
    return false;
  plain.pipeline = ArrayRef(found->pipeline).take_front(*found->culprit + 1);
  failure = {std::move(plain), std::move(*found), failure.intermittent};
  return true;
}

/// Runs in this process, but for the pass that crashes.
static Rewrite blameRewrite(const Case &testCase, const Finding &finding,
                            const JudgeSetup &setup) {
  if (!setup.toolchain->isLinked())
    return {};
  if (finding.kind == FindingKind::CompilerCrash)
    return findFatalPattern(testCase, setup);
  bool needsBackend = testCase.settings.oracles != stepsOracle;
  if (!endsWithCulprit(testCase, finding) ||
      (needsBackend && finding.kind != FindingKind::WrongResult) ||
      !(isMiscompile(finding.kind) || finding.kind == FindingKind::InvalidIR))
    return {};
  return findGuiltyRewrite(testCase, finding, setup);
}

Failure assay::blame(Failure failure, const TriageSetup &setup) {
  constexpr unsigned maxBystanders = 3;
  blamePass(failure.testCase, failure.finding, setup);
  cutAfterCulprit(failure, setup);
  if (endsWithCulprit(failure.testCase, failure.finding))
    unwrapCulprit(failure, setup);
  for (unsigned i = 0; i < maxBystanders && dropBystander(failure, setup); ++i)
    cutAfterCulprit(failure, setup);
  auto answer = setup.isolate(
      [&] { return blameRewrite(failure.testCase, failure.finding, setup); });
  failure.rewrite = answer.reply.value_or(failure.rewrite);
  failure.rewrite.defiesSearch = answer.death.has_value();
  failure.finding.pattern = failure.rewrite.name;
  return failure;
}

bool assay::keepsCulprit(const Failure &target, const Case &best,
                         const Case &candidate, Finding &found,
                         const JudgeSetup &setup, bool alwaysBlames) {
  // Blaming machine code takes dozens of runs, so a mere change of the program
  // is trusted to keep the culprit.
  if (target.needsBackend() && isMiscompile(found.kind) &&
      (alwaysBlames || candidate.pipeline != best.pipeline ||
       candidate.settings.route != best.settings.route ||
       candidate.settings.optimize != best.settings.optimize)) {
    std::optional<Finding> blamed = findBlamed(candidate, {setup});
    if (!blamed)
      return false;
    found = std::move(*blamed);
    if (!failsAlike(found, target.finding))
      return false;
  }
  const Rewrite &wanted = target.rewrite;
  // The place of a crash, or the words of an error, already hold the bug.
  if (!getFailureKey(found).empty() && !wanted.isCanonicalization)
    return true;
  if (wanted.defiesSearch)
    return true;
  Rewrite guilty = blameRewrite(candidate, found, setup);
  // Bisection fails where a pass orders its work by address.
  if (guilty.name == wanted.name ||
      (wanted.name.empty() && found.message == target.finding.message))
    return true;
  if (guilty.isCanonicalization)
    found.pattern = guilty.name;
  return !guilty.isCanonicalization && !wanted.isCanonicalization;
}

void assay::doubtUndefinedInput(Failure &failure, const TriageSetup &setup) {
  Finding &finding = failure.finding;
  if (!isMiscompile(finding.kind) || !finding.contested.empty() ||
      finding.culprit.value_or(0) == 0)
    return;
  auto answer = setup.isolate([&] {
    Case input = failure.testCase.clone();
    input.program = runPasses(
        *input.program, ArrayRef(finding.pipeline).take_front(*finding.culprit),
        *setup.toolchain);
    return input.program && Source(input, setup).getUnusableReason() ==
                                Obstacle::UndefinedSource;
  });
  if (answer.reply.value_or(false))
    finding.contested =
        "the passes before it have left IR that is undefined by "
        "the letter, so one of those may be at fault";
}
