//===- PassTraits.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/PassTraits.h"

using namespace assay;

static bool isFoldingFrame(StringRef frame) {
  return frame == "mlir::Operation::fold" ||
         frame == "mlir::OpBuilder::tryFold";
}

SmallVector<StringRef> assay::listSwitches(const Finding &finding) {
  SmallVector<StringRef> switches;
  if (finding.culprit)
    for (StringRef option : finding.pipeline[*finding.culprit].splitOptions())
      if (auto [key, value] = option.split('=');
          value.empty() || value == "true")
        switches.push_back(key);
  llvm::sort(switches);
  return switches;
}

std::string assay::nameCulprit(const Finding &finding,
                               const ContractLookup &findContract) {
  // Drivers go on folding for as long as a fold claims to have done something.
  if (finding.kind == FindingKind::CompilerHang &&
      llvm::any_of(finding.frames, isFoldingFrame))
    return foldingCulprit.str();
  std::string shared = getCulpritContract(finding, findContract).sharedCode;
  return shared.empty() ? finding.pass : shared;
}

bool assay::stagesBuffers(StringRef pass) {
  return pass == "affine-data-copy-generate";
}

bool assay::removesTensors(StringRef pass) {
  return pass.contains("bufferize");
}

bool assay::rewritesLoops(StringRef pass) { return pass.contains("loop"); }

bool assay::lowersOps(StringRef pass) { return pass.contains("-to-"); }

bool assay::convertsDialect(StringRef pass) {
  return pass.starts_with("convert-") || pass.ends_with("-to-llvm");
}

bool assay::recountsIterations(StringRef pass) {
  return llvm::is_contained(
      {"affine-loop-coalescing", "affine-loop-normalize", "affine-loop-unroll",
       "scf-for-loop-peeling", "scf-for-loop-range-folding",
       "scf-for-loop-specialization", "scf-parallel-loop-specialization",
       "scf-parallel-loop-tiling"},
      pass);
}
