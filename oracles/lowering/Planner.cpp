//===- Planner.cpp - Chooses the next lowering pass -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/lowering/Planner.h"

#include "support/Choices.h"

#include "llvm/Support/xxhash.h"

using namespace assay;

/// Later passes bring back ops that an earlier one removed, but not often.
static constexpr size_t maxRunsOfOnePass = 8;

Pipeline Planner::plan(ArrayRef<Stage> stages, ModuleOp module,
                       ArrayRef<PassStep> history, uint64_t route) {
  Planner planner(module, history, route);
  for (Stage stage : stages)
    if (!planner.decided)
      stage(planner);
  return std::move(planner.next);
}

size_t Planner::countRuns(StringRef name) const {
  return llvm::count_if(
      history, [&](const PassStep &step) { return step.name == name; });
}

void Planner::propose(StringRef name, const Twine &options) {
  if (decided || countRuns(name) >= maxRunsOfOnePass)
    return;
  PassStep step{name.str(), StringRef(options.str()).trim().str(), {}};
  if (!history.empty() && history.back() == step)
    return;
  next.push_back(std::move(step));
  decided = true;
}

void Planner::proposeOnce(StringRef name, const Twine &options) {
  if (!hasRun(name))
    propose(name, options);
}

Pipeline assay::planFolding() { return {{"inline"}, {"canonicalize"}}; }

unsigned assay::chooseByRoute(uint64_t route, StringRef question,
                              unsigned numAnswers) {
  if (route == 0)
    return 0;
  return mixSeeds(route, llvm::xxh3_64bits(question)) % numAnswers;
}
