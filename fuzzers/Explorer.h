//===- Explorer.h - Many pipelines on one program -------------------------===//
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

#ifndef ASSAY_FUZZERS_EXPLORER_H
#define ASSAY_FUZZERS_EXPLORER_H

#include "fuzzers/Tally.h"
#include "fuzzers/Throttle.h"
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

/// The rounds that are left for one program.
struct Expedition {
  uint64_t seed = 0;
  uint64_t nextRound = 0;
  /// Passes that have failed on this program, and would only fail again.
  std::vector<std::string> failedPasses;
};

struct RoundResult {
  Tally tally;
  /// A round in which no pass applied has no verdict.
  std::optional<Verdict> verdict;
};

class Explorer {
public:
  Explorer(const CaseGenerator &generator, const JudgeSetup &setup,
           const Throttle &throttle, ExploreOptions options)
      : generator(generator), judge(setup), throttle(throttle),
        options(std::move(options)) {}

  /// The program that an expedition with this seed starts from.
  GeneratedCase generateSource(uint64_t seed) const;
  std::vector<std::string> nameRecipes(const GeneratedCase &source) const;

  uint64_t getNumRounds() const;

  /// Runs the compiler in this process. Reports once before the first round, if
  /// that is round 0, and once after each round.
  void explore(const Expedition &expedition,
               function_ref<void(uint64_t nextRound, RoundResult)> report);

private:
  class ProgramRun;

  const CaseGenerator &generator;
  Judge judge;
  const Throttle &throttle;
  ExploreOptions options;
};

} // namespace assay

#endif // ASSAY_FUZZERS_EXPLORER_H
