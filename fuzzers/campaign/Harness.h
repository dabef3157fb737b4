//===- Harness.h - The standard toolchain, oracles and catalog ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_HARNESS_H
#define ASSAY_FUZZERS_CAMPAIGN_HARNESS_H

#include "generators/pipelines/PassCatalog.h"
#include "oracles/toolchain/ExternalToolchain.h"
#include "triage/report/Report.h"

namespace assay {

/// Owns what a JudgeSetup points to. It starts with the linked MLIR, every back
/// end and the upstream catalog; flags may then change those.
struct Harness {
  explicit Harness(MLIRContext &context);
  Harness(const Harness &) = delete;
  Harness &operator=(const Harness &) = delete;

  /// Puts another mlir-opt under test, with the plugins of `tools`.
  Error useOpt(StringRef path);
  /// Runs machine code on a mlir-runner, after any call of useOpt.
  Error useRunner(StringRef path, StringRef libraryFolder);
  /// Compares with the mlir-opt at `path`, with the linked MLIR if that is
  /// "linked", or with the toolchain under test if it is empty. `plugins` take
  /// the places of those under test.
  Error useBaseline(StringRef path, ArrayRef<std::string> plugins);

  std::unique_ptr<Toolchain> toolchain;
  /// The same, unless it is the linked one.
  ExternalToolchain *external = nullptr;
  /// The same two for the baseline, if there is one.
  std::unique_ptr<Toolchain> baseline;
  ExternalToolchain *externalBaseline = nullptr;
  std::unique_ptr<Toolchain> withoutPlugins;
  std::vector<std::unique_ptr<Backend>> backends;
  PassCatalog catalog;
  JudgeSetup setup;
  ReproTools tools;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_HARNESS_H
