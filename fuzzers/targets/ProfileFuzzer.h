//===- ProfileFuzzer.h - One profile's cases under libFuzzer --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The compiler runs in a worker, so that a known crash does not end the run,
// and so that libFuzzer's handlers never meet a corrupted heap.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_TARGETS_PROFILEFUZZER_H
#define ASSAY_FUZZERS_TARGETS_PROFILEFUZZER_H

#include "fuzzers/campaign/Harness.h"
#include "fuzzers/campaign/ProgramJob.h"
#include "fuzzers/coverage/Coverage.h"
#include "fuzzers/store/KnownList.h"
#include "fuzzers/targets/FindingStore.h"
#include "generators/CaseGenerator.h"
#include "support/process/Channel.h"

namespace assay {

class ProfileFuzzer {
public:
  ProfileFuzzer(Profile profile, KnownList known);

  /// From now on, findings go to the campaign at `path`, and end nothing.
  Error storeFindingsIn(StringRef path);
  /// Writes the counts that the campaign, if any, does not have yet.
  Error save();

  /// Judges the case of `input`, and sets a counter for each feature of the
  /// compiler that is new. Aborts on a fault of ours.
  Verdict judge(ArrayRef<uint8_t> input, MutableArrayRef<uint8_t> counters);

  /// Stores the verdict on `input`, or else describes its finding, if there is
  /// an unknown one.
  Expected<std::optional<std::string>> conclude(ArrayRef<uint8_t> input,
                                                const Verdict &verdict);

  /// Changes a few statements or passes of `input`, which may come from
  /// `donor`.
  std::vector<uint8_t> mutate(ArrayRef<uint8_t> input, ArrayRef<uint8_t> donor,
                              uint64_t seed) const;

private:
  Case generate(ArrayRef<uint8_t> input) const;
  RoundResult serve(StringRef input);

  std::unique_ptr<MLIRContext> context;
  Harness harness;
  Coverage coverage;
  CaseGenerator generator;
  KnownList known;
  std::optional<Judge> workerJudge;
  TypedWorker<std::string, RoundResult> worker;
  std::optional<FindingStore> store;
};

} // namespace assay

#endif // ASSAY_FUZZERS_TARGETS_PROFILEFUZZER_H
