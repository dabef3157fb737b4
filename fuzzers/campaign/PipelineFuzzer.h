//===- PipelineFuzzer.h - Many pipelines on one program -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Generating a program and learning its behaviour is paid once. Each round then
// takes some IR that has been found right, the source or what earlier rounds
// made of it, and runs a few more passes. A failing pass ends only its round,
// so a known bug does not hide what lies behind it.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_PIPELINEFUZZER_H
#define ASSAY_FUZZERS_CAMPAIGN_PIPELINEFUZZER_H

#include "fuzzers/campaign/ProgramJob.h"
#include "fuzzers/campaign/Throttle.h"
#include "generators/CaseGenerator.h"
#include "oracles/judge/Judge.h"

namespace assay {

struct ExploreOptions {
  /// The one pipeline to run, resolved, instead of random ones.
  std::optional<Pipeline> pipeline;
  /// The passes to aim at.
  std::vector<std::string> targets;
  /// Applies the user's flags to the settings of a generated case. May be null.
  std::function<void(RunSettings &)> adjustSettings;
};

class PipelineFuzzer {
public:
  PipelineFuzzer(const CaseGenerator &generator, const JudgeSetup &setup,
                 Coverage &coverage, const Throttle &throttle,
                 ExploreOptions options)
      : generator(generator), judge(observe(setup, coverage)),
        coverage(coverage), throttle(throttle), options(std::move(options)) {}

  /// The program that the job starts from.
  GeneratedCase generateSource(const ProgramJob &job) const;
  const CaseGenerator &getGenerator() const { return generator; }

  uint64_t getNumRounds() const;

  /// Runs the compiler in this process. Reports once before the first round, if
  /// that is round 0, and once after each round.
  void explore(const ProgramJob &job, function_ref<void(RoundResult)> report);

private:
  class ProgramRun;
  static JudgeSetup observe(JudgeSetup setup, Coverage &coverage);

  const CaseGenerator &generator;
  Judge judge;
  Coverage &coverage;
  const Throttle &throttle;
  ExploreOptions options;
  uint64_t numSteps = 0;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_PIPELINEFUZZER_H
