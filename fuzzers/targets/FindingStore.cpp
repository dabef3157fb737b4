//===- FindingStore.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/FindingStore.h"

#include "support/case/CaseFile.h"

using namespace assay;

static constexpr double saveIntervalSeconds = 2;
/// What these leave unreduced, `mlir-assay fuzz` reduces when it resumes.
static constexpr double maxTriageShare = 0.5;
static constexpr double maxTriageSeconds = 30;

bool assay::isKnownAtSight(const KnownList &known, const Finding &finding,
                           const ContractLookup &findContract) {
  return known.find(
      identifyWithoutReduction(finding, findContract).value_or(""));
}

FindingStore::FindingStore(std::unique_ptr<CampaignFolder> opened,
                           const Harness &harness, const KnownList &known,
                           const CaseGenerator &generator)
    : folder(std::move(opened)), harness(harness), known(known),
      generator(generator), summary(folder->getSummary()), before(summary),
      display(llvm::errs(), known, summary.tally),
      queue(*folder, display, harness.setup, harness.tools, known) {
  summary.toolchain = harness.toolchain->getVersion();
}

void FindingStore::updateClocks() {
  summary.seconds = before.seconds + stopwatch.getSeconds();
  summary.cpuSeconds = before.cpuSeconds + cpuTime.getSeconds();
}

Error FindingStore::save() {
  sinceSave = {};
  updateClocks();
  summary.extendTimeline();
  return folder->save();
}

Error FindingStore::addFinding(ArrayRef<uint8_t> input,
                               const Finding &finding) {
  updateClocks();
  Choices choices = Choices::fromBytes(input);
  return queue.addFailure(finding, generator, generator.generateCase(choices),
                          /*seed=*/std::nullopt, /*seconds=*/0);
}

Error FindingStore::reduceNext() {
  if (triageSeconds > stopwatch.getSeconds() * maxTriageShare)
    return Error::success();
  std::optional<StoredJob> job = queue.takeJob(/*hasTime=*/true);
  if (!job)
    return Error::success();
  Stopwatch triageTime;
  CPUStopwatch triageCPUTime;
  StoredJobResult result = queue.run(
      *job, [&] { return triageTime.getSeconds() > maxTriageSeconds; });
  triageSeconds += triageTime.getSeconds();
  return queue.finish(*job, std::move(result), triageCPUTime.getSeconds());
}

Error FindingStore::add(ArrayRef<uint8_t> input, const Verdict &verdict) {
  ++summary.tally.programs;
  summary.tally.passed += verdict.isPass();
  if (verdict.isInconclusive())
    summary.tally.countInconclusive(*verdict.reason);
  if (verdict.finding &&
      !isKnownAtSight(known, *verdict.finding, harness.setup.findContract))
    if (Error error = addFinding(input, *verdict.finding))
      return error;
  if (Error error = reduceNext())
    return error;
  return sinceSave.getSeconds() > saveIntervalSeconds ? save()
                                                      : Error::success();
}
