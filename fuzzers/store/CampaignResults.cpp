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

static std::string getFolderName(StringRef signature) {
  return llvm::formatv("{0}-{1:x-8}", getSlug(signature),
                       uint32_t(llvm::xxh3_64bits(signature)));
}

std::string assay::getFindingPath(StringRef campaignPath, StringRef signature) {
  return (campaignPath + "/" + findingsFolder + "/" + getFolderName(signature))
      .str();
}

std::string assay::findFindingFiles(StringRef campaignPath,
                                    StringRef signature) {
  std::string home = getFindingPath(campaignPath, signature);
  std::string replacement = (campaignPath + "/" + replacementFolder).str();
  if (fs::exists(home))
    return home;
  auto record = llvm::expectedToOptional(readFindingRecord(replacement));
  return record && record->finding.signature == signature ? replacement : home;
}

static std::string getSampleFolder(StringRef campaignPath, SampleKind kind) {
  return campaignPath.str() + (kind == SampleKind::PresumedRepeat
                                   ? "/samples/presumed-repeats"
                                   : "/samples/unconfirmed");
}

std::string assay::getSamplePath(StringRef campaignPath, SampleKind kind,
                                 StringRef signature) {
  return getSampleFolder(campaignPath, kind) + "/" + getFolderName(signature);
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

/// A running campaign adds a finding under its final name, and then removes the
/// old folder. A listing may miss both, so this reads until nothing has gone.
static Error readRecords(const std::string &parent, FindingRecords &records) {
  std::vector<std::string> last, folders;
  std::map<std::string, FindingRecord> read;
  do {
    last = std::move(folders);
    if (Error error = listEntries(parent, fs::file_type::directory_file)
                          .moveInto(folders))
      return error;
    for (const std::string &folder : folders) {
      if (read.count(folder))
        continue;
      Expected<FindingRecord> record = readFindingRecord(folder);
      if (record)
        read[folder] = std::move(*record);
      else if (fs::exists(folder))
        return record.takeError();
      else
        llvm::consumeError(record.takeError());
    }
  } while (
      !llvm::all_of(folders,
                    [&](StringRef name) { return read.count(name.str()); }) ||
      (last.empty() && !folders.empty()) || !llvm::includes(folders, last));

  for (const std::string &folder : folders) {
    const std::string &signature = read[folder].finding.signature;
    std::string home = parent + "/" + getFolderName(signature);
    // A user's copy of a folder is left alone.
    if (folder == home)
      records[signature] = read[folder];
    else if (!fs::exists(home))
      return makeError("'" + folder + "' has been renamed; it must be '" +
                       home + "'");
  }
  return Error::success();
}

Expected<CampaignResults> assay::readCampaign(StringRef path) {
  CampaignResults results;
  if (Error error = readSummary(path).moveInto(results.summary))
    return error;
  // This comes first, since it is on its way into the folder that is listed.
  if (auto record = llvm::expectedToOptional(
          readFindingRecord((path + "/" + replacementFolder).str())))
    results.findings[record->finding.signature] = *record;
  if (Error error =
          readRecords((path + "/" + findingsFolder).str(), results.findings))
    return error;
  for (SampleKind kind : sampleKinds)
    if (Error error =
            readRecords(getSampleFolder(path, kind), results.samples[kind]))
      return error;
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
