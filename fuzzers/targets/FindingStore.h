//===- FindingStore.h - A target's campaign folder ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_TARGETS_FINDINGSTORE_H
#define ASSAY_FUZZERS_TARGETS_FINDINGSTORE_H

#include "fuzzers/campaign/FindingQueue.h"
#include "fuzzers/campaign/Harness.h"
#include "generators/CaseGenerator.h"
#include "support/Clock.h"

namespace assay {

/// Whether `finding` is seen to be a known one without a reduction.
bool isKnownAtSight(const KnownList &known, const Finding &finding,
                    const ContractLookup &findContract = nullptr);

/// Keeps what a libFuzzer target finds as `fuzz` would, so that it can go on.
class FindingStore {
public:
  FindingStore(std::unique_ptr<CampaignFolder> folder, const Harness &harness,
               const KnownList &known, const CaseGenerator &generator);

  /// Counts the verdict on one input, stores its finding, and may reduce one.
  Error add(ArrayRef<uint8_t> input, const Verdict &verdict);
  Error save();

private:
  Error addFinding(ArrayRef<uint8_t> input, const Finding &finding);
  Error reduceNext();
  void updateClocks();

  std::unique_ptr<CampaignFolder> folder;
  const Harness &harness;
  const KnownList &known;
  const CaseGenerator &generator;
  Summary &summary;
  /// The summary as earlier runs left it.
  const Summary before;
  StatusDisplay display;
  FindingQueue queue;
  Stopwatch stopwatch, sinceSave;
  CPUStopwatch cpuTime;
  double triageSeconds = 0;
};

} // namespace assay

#endif // ASSAY_FUZZERS_TARGETS_FINDINGSTORE_H
