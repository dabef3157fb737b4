//===- BaselineSampler.cpp - Where two builds differ ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/BaselineSampler.h"

#include "fuzzers/campaign/Baseline.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/case/CaseFile.h"

using namespace assay;

static constexpr size_t batchSize = 48, maxWaitingPerPass = 6;
static constexpr double baseSeconds = 1, shareOfTime = 0.15;

void BaselineSampler::add(const std::string &pass, std::string caseText) {
  if (size_t(llvm::count(llvm::make_first_range(waiting), pass)) <
      (waiting.size() < batchSize / 2 ? batchSize : maxWaitingPerPass))
    waiting.emplace_back(pass, std::move(caseText));
}

std::optional<BaselineSampler::Batch>
BaselineSampler::takeBatch(double runSeconds, bool isLast) {
  if (waiting.size() < (isLast ? 1 : batchSize / 2) ||
      spentSeconds > baseSeconds + shareOfTime * runSeconds)
    return std::nullopt;
  auto end = waiting.begin() + std::min(waiting.size(), batchSize);
  Batch batch(waiting.begin(), end);
  waiting.erase(waiting.begin(), end);
  return batch;
}

Tally BaselineSampler::compare(const Batch &batch, const JudgeSetup &setup) {
  std::vector<Case> cases;
  for (const auto &[pass, text] : batch)
    if (auto parsed =
            llvm::expectedToOptional(parseCase(text, pass, *setup.context)))
      cases.push_back(std::move(*parsed));
  std::vector<bool> isSame = giveSameIR(cases, setup);

  Tally tally;
  std::vector<const Case *> differing;
  for (auto [index, testCase] : llvm::enumerate(cases)) {
    Score &score = tally.passes[testCase.name];
    ++score.compared;
    score.differed += !isSame[index];
    testCase.settings.oracles = stepsOracle;
    if (!isSame[index])
      differing.push_back(&testCase);
  }
  JudgeSetup old = setup;
  old.toolchain = setup.baseline;
  SupervisedJudge judge(old);
  judge.prefetch(differing);
  for (const Case *testCase : differing)
    if (judge.check(*testCase).finding &&
        SupervisedJudge(setup).check(*testCase).isPass())
      ++tally.passes[testCase->name].fixed;
  return tally;
}
