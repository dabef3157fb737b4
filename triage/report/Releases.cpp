//===- Releases.cpp - Which releases have a bug ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Releases.h"

#include "oracles/toolchain/ExternalToolchain.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Files.h"
#include "triage/confirm/Retries.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace assay;

std::string assay::getToolchainFolder() {
  if (auto folder = llvm::sys::Process::GetEnv("ASSAY_TOOLCHAINS"))
    return *folder;
  llvm::SmallString<128> cache;
  llvm::sys::path::cache_directory(cache);
  return (cache + "/mlir-assay/toolchains").str();
}

std::vector<std::string> assay::listFetchedReleases() {
  std::vector<std::string> names;
  if (auto paths = llvm::expectedToOptional(listFolder(getToolchainFolder())))
    for (const std::string &path : *paths)
      if (llvm::sys::fs::exists(path + "/complete"))
        names.push_back(llvm::sys::path::filename(path).str());
  return names;
}

static Verdict judgeOn(StringRef release, const Failure &failure,
                       JudgeSetup setup) {
  auto toolchain = llvm::expectedToOptional(ExternalToolchain::create(
      {(getToolchainFolder() + "/" + release + "/bin/mlir-opt").str()},
      createLinkedToolchain(*setup.context), setup.hangSeconds));
  if (!toolchain)
    return Verdict::inconclusive(Obstacle::ToolchainDidNotRun);
  setup.toolchain = toolchain->get();
  Verdict verdict;
  showsInSomeRun(failure.intermittent, [&] {
    verdict = Judge(setup).check(failure.testCase);
    return !verdict.isPass();
  });
  return verdict;
}

std::string assay::describeReleases(const Failure &failure,
                                    const TriageSetup &setup) {
  std::map<StringRef, std::vector<std::string>> releases;
  for (const std::string &release : listFetchedReleases()) {
    Verdict verdict =
        setup.judge([&] { return judgeOn(release, failure, setup); });
    if (verdict.finding)
      releases["wrong on "].push_back(release);
    else if (verdict.isPass())
      releases["right on "].push_back(release);
  }
  SmallVector<std::string> parts;
  for (const auto &[word, names] : releases)
    parts.push_back(word.str() + llvm::join(names, ", "));
  return llvm::join(parts, "; ");
}
