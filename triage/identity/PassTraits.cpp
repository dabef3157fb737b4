//===- PassTraits.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/PassTraits.h"

using namespace assay;

namespace {
/// A pass that, with this option if there is one, does the work of another.
struct Twin {
  StringRef pass, option, twin;
};
} // namespace

static constexpr Twin twins[] = {
    {"async-func-to-async-runtime", "", "async-to-async-runtime"},
    {"linalg-morph-ops", "generic-to-named", "linalg-specialize-generic-ops"}};

static bool isFoldingFrame(StringRef frame) {
  return frame == "mlir::Operation::fold" ||
         frame == "mlir::OpBuilder::tryFold";
}

static bool hasSwitch(const Finding &finding, StringRef name) {
  return llvm::is_contained(listSwitches(finding), name);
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

StringRef assay::getConversionTarget(StringRef pass) {
  StringRef target = pass.rsplit("-to-").second;
  return target == "llvm" || target == "emitc" ? target : "";
}

std::string assay::nameCulprit(const Finding &finding) {
  // Drivers go on folding for as long as a fold claims to have done something.
  if (finding.kind == FindingKind::CompilerHang &&
      llvm::any_of(finding.frames, isFoldingFrame))
    return foldingCulprit.str();
  // The conversions to one target share their patterns with the pass that does
  // them all.
  if (StringRef target = getConversionTarget(finding.pass); !target.empty())
    return ("convert-to-" + target).str();
  for (auto [pass, option, twin] : twins)
    if (pass == finding.pass && (option.empty() || hasSwitch(finding, option)))
      return twin.str();
  return finding.pass;
}

bool assay::runsDataflowAnalysis(StringRef pass) {
  return llvm::is_contained(
      {"arith-int-range-narrowing", "arith-unsigned-when-equivalent",
       "int-range-optimizations", "remove-dead-values", "sccp"},
      pass);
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
