//===- Coverage.h - What the compiler has been made to do -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Features are basic blocks of the compiler, the canonicalization patterns
// that have applied, and for each pass the ops that it has added or removed.
// The last work for any toolchain.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_COVERAGE_COVERAGE_H
#define ASSAY_FUZZERS_COVERAGE_COVERAGE_H

#include "fuzzers/coverage/Probe.h"
#include "oracles/toolchain/Toolchain.h"

#include <map>

namespace assay {

/// Features by the pass that reached them first. The empty name has the code
/// that the harness ran itself, which is nobody's merit.
using FeaturesByPass = std::map<std::string, std::vector<CoverageFeature>>;

/// A toolchain that runs another, and watches.
class Coverage : public ForwardingToolchain {
public:
  /// Plugins must have been loaded. Without `watchCode`, no block is watched.
  Coverage(Toolchain &watched, bool watchCode);

  /// The features that were new to this process since the last call.
  FeaturesByPass takeNewFeatures() { return std::exchange(newFeatures, {}); }

  /// Puts the code back as it was, for a process that will fork a lot.
  void stopWatchingCode() { probes.clear(); }

  /// Learns what another process has reached. Returns whether that is new.
  bool add(CoverageFeature feature);

  PassResult run(const PassStep &step, OwningModule &module) override;

private:
  void creditHits(const std::string &pass);
  void credit(const std::string &pass, CoverageFeature feature);

  std::vector<std::unique_ptr<Probe>> probes;
  CoverageFeatures reached;
  FeaturesByPass newFeatures;
};

} // namespace assay

#endif // ASSAY_FUZZERS_COVERAGE_COVERAGE_H
