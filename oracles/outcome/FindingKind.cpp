//===- FindingKind.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/outcome/FindingKind.h"

using namespace assay;

static constexpr llvm::StringLiteral kindNames[] = {"wrong-result",
                                                    "use-after-free",
                                                    "double-free",
                                                    "invalid-free",
                                                    "leak",
                                                    "out-of-bounds",
                                                    "uninitialized-read",
                                                    "write-to-constant",
                                                    "data-race",
                                                    "deadlock",
                                                    "ref-count",
                                                    "undefined-behavior",
                                                    "runtime-crash",
                                                    "runtime-hang",
                                                    "invalid-ir",
                                                    "lowering-failure",
                                                    "compiler-crash",
                                                    "compiler-hang"};
static_assert(std::size(kindNames) == size_t(FindingKind::CompilerHang) + 1);

StringRef assay::getKindName(FindingKind kind) {
  return kindNames[size_t(kind)];
}

std::optional<FindingKind> assay::parseKindName(StringRef name) {
  const auto *found = llvm::find(kindNames, name);
  if (found == std::end(kindNames))
    return std::nullopt;
  return FindingKind(found - kindNames);
}

static constexpr llvm::StringLiteral circumstanceNames[] = {
    "none",
    "erased-value",
    "stack-overflow",
    "rejected-by-translator",
    "rejected-by-llvm",
    "rejected-by-compiler"};
static_assert(std::size(circumstanceNames) ==
              size_t(Circumstance::RejectedByCompiler) + 1);

StringRef assay::getCircumstanceName(Circumstance circumstance) {
  return circumstanceNames[size_t(circumstance)];
}

std::optional<Circumstance> assay::parseCircumstanceName(StringRef name) {
  const auto *found = llvm::find(circumstanceNames, name);
  if (found == std::end(circumstanceNames))
    return std::nullopt;
  return Circumstance(found - circumstanceNames);
}

bool assay::isMiscompile(FindingKind kind) {
  return kind < FindingKind::InvalidIR;
}

bool assay::isCrashOrInvalidIR(FindingKind kind) {
  return kind == FindingKind::CompilerCrash || kind == FindingKind::InvalidIR;
}
