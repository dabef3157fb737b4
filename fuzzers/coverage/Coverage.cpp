//===- Coverage.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/Coverage.h"

#include "support/Choices.h"
#include "support/case/Schedule.h"

#include "llvm/Support/xxhash.h"

using namespace assay;

using OpCounts = llvm::SmallDenseMap<mlir::OperationName, int, 64>;

static void countOps(ModuleOp module, int sign, OpCounts &counts) {
  module.walk([&](Operation *op) { counts[op->getName()] += sign; });
}

static CoverageFeature getHashedFeature(uint64_t first, uint64_t second) {
  // Features of code leave this bit clear.
  return mixSeeds(first, second) >> 12 | uint64_t(1) << 52;
}

static CoverageFeature getOpFeature(StringRef pass, StringRef op, bool added) {
  return getHashedFeature(llvm::xxh3_64bits(pass) + added,
                          llvm::xxh3_64bits(op));
}

Coverage::Coverage(Toolchain &watched, bool watchCode)
    : ForwardingToolchain(watched) {
  if (!watchCode)
    return;
  for (auto create : {createCounterProbe, createBreakpointProbe})
    if (std::unique_ptr<Probe> probe = create())
      probes.push_back(std::move(probe));
}

bool Coverage::add(CoverageFeature feature) {
  if (!reached.insert(feature).second)
    return false;
  for (const std::unique_ptr<Probe> &probe : probes)
    probe->retire(feature);
  return true;
}

void Coverage::credit(const std::string &pass, CoverageFeature feature) {
  if (add(feature))
    newFeatures[pass].push_back(feature);
}

void Coverage::creditHits(const std::string &pass) {
  std::vector<CoverageFeature> hits;
  for (const std::unique_ptr<Probe> &probe : probes)
    probe->takeHits(hits);
  for (CoverageFeature feature : hits)
    credit(pass, feature);
}

PassResult Coverage::run(const PassStep &step, OwningModule &module) {
  OpCounts changes;
  countOps(*module, -1, changes);
  creditHits("");
  PassResult result = inner.run(step, module);
  creditHits(getStepName(step).str());
  if (result.status != PassResult::Status::Done)
    return result;

  for (uint64_t pattern : result.appliedPatterns)
    credit(getStepName(step).str(), getHashedFeature(0, pattern));
  countOps(*module, +1, changes);
  for (auto [op, change] : changes)
    if (change != 0)
      credit(
          getStepName(step).str(),
          getOpFeature(getStepName(step).str(), op.getStringRef(), change > 0));
  return result;
}
