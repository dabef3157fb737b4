//===- CampaignResults.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/CampaignResults.h"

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

/// Takes the type from the listing, where a look at each entry would be slow.
static Expected<std::vector<std::string>> listEntries(const Twine &folder,
                                                      fs::file_type type) {
  std::vector<std::string> paths;
  std::error_code code;
  for (fs::directory_iterator it(folder, code, /*follow_symlinks=*/false), end;
       !code && it != end; it.increment(code))
    if (it->type() == type &&
        !llvm::sys::path::filename(it->path()).starts_with("."))
      paths.push_back(it->path());
  if (code && code != std::errc::no_such_file_or_directory)
    return makeError("cannot list '" + folder + "': " + code.message());
  llvm::sort(paths);
  return paths;
}

Expected<std::vector<std::string>> assay::listPlainFiles(const Twine &folder) {
  return listEntries(folder, fs::file_type::regular_file);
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
      listEntries(path + "/" + findingsFolder, fs::file_type::directory_file);
  if (!folders)
    return folders.takeError();
  for (const std::string &folder : *folders) {
    Expected<FindingRecord> record = readFindingRecord(folder);
    if (!record && fs::exists(folder))
      return record.takeError();
    // A running campaign has just removed it.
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
