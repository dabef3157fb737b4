//===- CampaignResults.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/CampaignResults.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace assay;
namespace fs = llvm::sys::fs;

static constexpr size_t maxSlugLength = 80;

std::string assay::getSlug(StringRef signature) {
  std::string slug;
  for (char c : signature.take_front(maxSlugLength))
    if (llvm::isAlnum(c))
      slug += c;
    else if (!slug.empty() && slug.back() != '-')
      slug += '-';
  return StringRef(slug).rtrim('-').str();
}

std::string assay::getFindingPath(StringRef campaignPath, StringRef signature) {
  return llvm::formatv("{0}/{1}/{2}-{3:x-8}", campaignPath, findingsFolder,
                       getSlug(signature),
                       uint32_t(llvm::xxh3_64bits(signature)));
}

Expected<Summary> assay::readSummary(StringRef campaignPath) {
  std::string path = (campaignPath + "/" + summaryFile).str();
  Expected<json::Value> value = readJSONFile(path);
  if (!value)
    return value.takeError();
  const json::Object *object = value->getAsObject();
  std::optional<int64_t> format =
      object ? object->getInteger("format") : std::nullopt;
  if (!format)
    return makeError("'" + path + "' is not a campaign's summary");
  if (uint64_t(*format) > campaignFormat)
    return makeError(
        "'" + campaignPath + "' is a campaign of format " + Twine(*format) +
        ", but this mlir-assay reads formats up to " + Twine(campaignFormat));
  Summary summary;
  if (Error error = convertJSONFile(*value, summary, path))
    return error;
  return summary;
}

Expected<FindingRecord> assay::readFindingRecord(StringRef findingPath) {
  FindingRecord record;
  if (Error error = readJSONFile(findingPath + "/" + recordFile, record))
    return error;
  return record;
}

static Expected<std::vector<std::string>> listIfPresent(const Twine &folder) {
  if (!fs::exists(folder))
    return std::vector<std::string>();
  return listFolder(folder);
}

Expected<std::vector<std::string>> assay::listPlainFiles(const Twine &folder) {
  Expected<std::vector<std::string>> paths = listIfPresent(folder);
  if (paths)
    llvm::erase_if(*paths, [](StringRef path) {
      return llvm::sys::path::filename(path).starts_with(".") ||
             fs::get_file_type(path, /*Follow=*/false) !=
                 fs::file_type::regular_file;
    });
  return paths;
}

Expected<FindingFiles> assay::readFindingFiles(StringRef findingPath) {
  Expected<std::vector<std::string>> paths = listPlainFiles(findingPath);
  if (!paths)
    return paths.takeError();
  FindingFiles files;
  for (StringRef path : *paths)
    if (StringRef name = llvm::sys::path::filename(path); name != recordFile)
      if (Error error = readFile(path).moveInto(files[name.str()]))
        return error;
  return files;
}

Expected<CampaignResults> assay::readCampaign(StringRef path) {
  CampaignResults results;
  if (Error error = readSummary(path).moveInto(results.summary))
    return error;
  Expected<std::vector<std::string>> folders =
      listIfPresent(path + "/" + findingsFolder);
  if (!folders)
    return folders.takeError();
  for (const std::string &folder : *folders) {
    Expected<FindingRecord> record = readFindingRecord(folder);
    if (!record && fs::is_directory(folder))
      return record.takeError();
    if (!record) {
      llvm::consumeError(record.takeError());
      continue;
    }
    std::string signature = record->finding.signature;
    std::string home = getFindingPath(path, signature);
    if (!fs::exists(home) && fs::exists(folder))
      return makeError("'" + folder + "' has been renamed; it must be '" +
                       home + "'");
    results.findings[signature] = std::move(*record);
  }
  return results;
}

Expected<RunLedger> assay::readRuns(StringRef campaignPath,
                                    const Summary &summary) {
  Expected<std::vector<std::string>> paths =
      listPlainFiles(campaignPath + "/" + runsFolder);
  if (!paths)
    return paths.takeError();
  RunLedger ledger;
  for (StringRef path : *paths) {
    if (!path.ends_with(".json"))
      continue;
    RunRecord &run = ledger[llvm::sys::path::stem(path).str()];
    if (Error error = readJSONFile(path, run))
      return error;
  }
  if (ledger.empty() && summary.cpuSeconds > 0)
    ledger[llvm::formatv("{0:x-16}", llvm::xxh3_64bits(printJSON(summary)))] = {
        summary};
  return ledger;
}
