//===- CampaignFolderTarget.cpp - Fuzzes the readers of campaigns ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An input is a packed folder. It is reported on, merged and resumed, and what
// those write must read back.
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Overview.h"
#include "fuzzers/store/CampaignFolder.h"
#include "fuzzers/store/Merge.h"
#include "fuzzers/targets/PackedFolder.h"
#include "fuzzers/targets/SelfCheck.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;
namespace fs = llvm::sys::fs;

static Error report(StringRef path) {
  Expected<Overview> overview = Overview::read(path, KnownList());
  if (!overview)
    return overview.takeError();
  expect(!renderHtmlPage(*overview).empty() &&
             !renderJobSummary(*overview).empty(),
         "a report has text");
  return Error::success();
}

static void expectReadable(StringRef path, StringRef what) {
  std::string error = llvm::toString(report(path));
  expect(error.empty(), what + " can be read: " + error);
}

static void useCampaign(const std::string &path, const std::string &merged) {
  if (isRefused(report(path)))
    return;
  if (!isRefused(mergeCampaigns(path, merged).takeError())) {
    expectReadable(merged, "a merged campaign");
    countOutcome("merged");
  }
  Expected<std::unique_ptr<CampaignFolder>> folder = CampaignFolder::open(path);
  if (isRefused(folder.takeError()))
    return;
  (*folder)->getSummary().cpuSeconds += 1;
  for (const auto &[signature, record] : (*folder)->getResults().findings)
    (*folder)->editRecord(signature).absorb(FindingRecord());
  if (isRefused((*folder)->save()))
    return;
  expectReadable(path, "a resumed campaign");
  countOutcome("resumed");
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  llvm::SmallString<64> root;
  expect(!fs::createUniqueDirectory("assay-fuzz", root),
         "there is room for a temporary folder");
  std::string path = (root + "/campaign").str();
  unpackFolder(llvm::toStringRef(ArrayRef(data, size)), path);
  useCampaign(path, (root + "/merged").str());
  (void)fs::remove_directories(root);
  return 0;
}

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  Choices choices = Choices::fromSeed(seed);
  if (choices.percent(50))
    return LLVMFuzzerMutate(data, size, maxSize);
  StringRef packed = llvm::toStringRef(ArrayRef(data, size));
  return writeMutant(replaceJSONValue(packed, choices), data, maxSize);
}
// NOLINTEND(readability-identifier-naming)
