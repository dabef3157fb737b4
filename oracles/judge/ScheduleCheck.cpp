//===- ScheduleCheck.cpp - Judges a schedule op by op ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/ScheduleCheck.h"

#include "support/case/Schedule.h"

using namespace assay;

Verdict assay::advanceSchedule(
    Trial &trial, const PassStep &step, const ContractLookup &findContract,
    function_ref<Verdict(Trial &, const PassStep &)> advance) {
  OwningModule input = trial.module->clone();
  auto judge = [&](Trial &attempt, const PassStep &part) {
    Verdict verdict = advance(attempt, part);
    std::optional<PassContract> contract;
    // Whatever the doubt about its meaning, the output must be valid.
    if (verdict.finding && isMiscompile(verdict.finding->kind) && findContract)
      contract = findContract(part);
    if (contract && contract->findDoubtInInput &&
        verdict.finding->culprit == attempt.history.size() - 1)
      verdict.finding->contested = contract->findDoubtInInput(*input).value_or(
          verdict.finding->contested);
    return verdict;
  };

  std::optional<Schedule> schedule =
      Schedule::parse(step, *input->getContext());
  std::optional<Reason> excuse;
  for (const PassStep &prefix :
       schedule ? schedule->getPrefixes() : Pipeline()) {
    Trial attempt = trial.clone();
    if (excuse)
      attempt.excuse = excuse;
    if (Verdict verdict = judge(attempt, prefix); !verdict.isPass())
      return verdict;
    // A broken duty may show only later, unless the result was found right.
    excuse = attempt.excuse;
  }
  if (excuse)
    trial.excuse = excuse;
  return judge(trial, step);
}
