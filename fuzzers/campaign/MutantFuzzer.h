//===- MutantFuzzer.h - Fuzzes from the user's programs ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_MUTANTFUZZER_H
#define ASSAY_FUZZERS_CAMPAIGN_MUTANTFUZZER_H

#include "fuzzers/campaign/PipelineFuzzer.h"
#include "support/case/Chunks.h"

namespace assay {

/// The chunks of the user's files, and how much each is worth mutating.
class SeedPrograms {
public:
  static Expected<SeedPrograms> read(ArrayRef<std::string> paths,
                                     const JudgeSetup &setup);

  ArrayRef<Chunk> getChunks() const { return chunks; }
  size_t pick(uint64_t seed) const;
  /// Takes note of a job that has ended early: its chunk could not be judged,
  /// or a mutant has failed, as the next ones may in the same way.
  void discourage(size_t chunk);

private:
  std::vector<Chunk> chunks;
  std::vector<unsigned> weights;
};

/// A job starts from one kernel of one chunk. Each round edits that, or a
/// mutant that the passes have rightly changed, and judges the result under the
/// chunk's own pipeline.
class MutantFuzzer {
public:
  /// `generator` gives ops to splice in, and passes for a file that names none.
  MutantFuzzer(ArrayRef<Chunk> chunks, const CaseGenerator &generator,
               const JudgeSetup &setup, const ExploreOptions &options)
      : chunks(chunks), generator(generator), setup(setup), options(options) {}

  static constexpr uint64_t numRounds = 60;

  /// Runs MLIR in this process. Reports each mutant before it is judged, in
  /// case that ends the process, and its verdict after.
  void explore(const ProgramJob &job,
               function_ref<void(RoundResult)> report) const;

private:
  Expected<Case> readSeed(const Chunk &chunk, Choices &choices) const;
  std::vector<OwningModule> getDonors(size_t chunk, Choices &choices) const;
  void judge(const Case &mutant, Choices &choices, RoundResult &result) const;

  ArrayRef<Chunk> chunks;
  const CaseGenerator &generator;
  const JudgeSetup &setup;
  const ExploreOptions &options;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_MUTANTFUZZER_H
