//===- Planner.cpp - Chooses the next lowering pass -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/lowering/Planner.h"

#include "support/Choices.h"
#include "support/case/Schedule.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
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
  if (!decided && countRuns(name) < maxRunsOfOnePass)
    proposeStep({name.str(), StringRef(options.str()).trim().str(), {}});
}

void Planner::proposeTransform(StringRef target, StringRef op,
                               ArrayRef<StringRef> results,
                               StringRef attributes) {
  if (decided || !ops.has(target))
    return;
  auto getHandle = [](StringRef name) {
    return name.empty() ? "!transform.any_op"
                        : ("!transform.op<\"" + name + "\">").str();
  };
  std::string text = llvm::formatv(
      R"(transform.named_sequence @{0}(%root: !transform.any_op {{transform.readonly}) {{
  %ops = transform.structured.match ops{{["{1}"]} in %root : (!transform.any_op) -> {2}
  transform.structured.{0} %ops {3} : ({2}) -> ({4})
  transform.yield
})",
      op, target, getHandle(target), attributes,
      llvm::join(llvm::map_range(results, getHandle), ", "));
  if (auto schedule = Schedule::parse(text, op, *module.getContext()))
    if (PassStep step = schedule->toStep(); !llvm::is_contained(history, step))
      proposeStep(std::move(step));
}

void Planner::proposeStep(PassStep step) {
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
