//===- CampaignFolder.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/CampaignFolder.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>

using namespace assay;
namespace fs = llvm::sys::fs;

static constexpr llvm::StringLiteral summaryFile = "/summary.json";
static constexpr llvm::StringLiteral recordFile = "/finding.json";
static constexpr llvm::StringLiteral findingsFolder = "/findings";
/// Holds what is half-written or half-removed, and the spare room.
static constexpr llvm::StringLiteral scratchFolder = "/.scratch";
static constexpr llvm::StringLiteral spareFile = "/.scratch/spare";
static constexpr size_t spareBytes = 1 << 19;
static constexpr size_t maxSlugLength = 80;

std::string assay::getFindingPath(StringRef campaignPath, StringRef signature) {
  std::string slug;
  for (char c : signature.take_front(maxSlugLength))
    if (llvm::isAlnum(c))
      slug += c;
    else if (!slug.empty() && slug.back() != '-')
      slug += '-';
  return llvm::formatv("{0}{1}/{2}-{3:x-8}", campaignPath, findingsFolder,
                       StringRef(slug).rtrim('-'),
                       uint32_t(llvm::xxh3_64bits(signature)));
}

static Error readSummary(StringRef path, Summary &summary) {
  Expected<json::Value> value = readJSONFile(path + summaryFile);
  if (!value)
    return value.takeError();
  const json::Object *object = value->getAsObject();
  std::optional<int64_t> format =
      object ? object->getInteger("format") : std::nullopt;
  if (!format)
    return makeError("'" + path + summaryFile +
                     "' is not a campaign's summary");
  if (uint64_t(*format) > campaignFormat)
    return makeError(
        "'" + path + "' is a campaign of format " + Twine(*format) +
        ", but this mlir-assay reads formats up to " + Twine(campaignFormat));
  return convertJSONFile(*value, summary, path + summaryFile);
}

Expected<CampaignResults> assay::readCampaign(StringRef path) {
  CampaignResults results;
  if (Error error = readSummary(path, results.summary))
    return error;
  // Archives tend to drop empty folders.
  if (!fs::exists(path + findingsFolder))
    return results;
  Expected<std::vector<std::string>> folders =
      listFolder(path + findingsFolder);
  if (!folders)
    return folders.takeError();
  for (const std::string &folder : *folders) {
    Expected<json::Value> value = readJSONFile(folder + recordFile);
    if (!value && !fs::is_directory(folder)) {
      llvm::consumeError(value.takeError());
      continue;
    }
    FindingRecord record;
    if (Error error = value
                          ? convertJSONFile(*value, record, folder + recordFile)
                          : value.takeError())
      return error;
    std::string signature = record.finding.signature;
    results.findings[signature] = std::move(record);
  }
  return results;
}

Expected<std::unique_ptr<CampaignFolder>> CampaignFolder::open(StringRef path) {
  std::unique_ptr<CampaignFolder> folder(new CampaignFolder(path));
  if (Error error = folder->lockAndLoad())
    return error;
  return folder;
}

Error CampaignFolder::lockAndLoad() {
  if (Error error = createFolder(path))
    return error;
  // This kind of lock is not inherited by workers, and ends with its holder.
  int descriptor = -1;
  if (std::error_code code = fs::openFileForWrite(path + "/.lock", descriptor))
    return makeError("cannot write to '" + path + "': " + code.message());
  if (fs::tryLockFile(descriptor)) {
    close(descriptor);
    return makeError("another campaign is running in '" + path +
                     "'; give each its own --out, and merge them later");
  }
  lockFile = descriptor;

  if (fs::exists(path + summaryFile))
    if (Error error = readCampaign(path).moveInto(results))
      return error;
  (void)fs::remove_directories(path + scratchFolder);
  if (Error error = createFolder(path + scratchFolder))
    return error;
  if (Error error = writeFile(path + spareFile, std::string(spareBytes, '.')))
    return error;
  if (Error error = save())
    return error;
  return createFolder(path + findingsFolder);
}

CampaignFolder::~CampaignFolder() {
  if (lockFile < 0)
    return;
  (void)fs::remove_directories(path + scratchFolder);
  close(lockFile);
}

const FindingRecord *
CampaignFolder::findRecord(const std::string &signature) const {
  auto found = results.findings.find(signature);
  return found == results.findings.end() ? nullptr : &found->second;
}

Error CampaignFolder::retryWithSpareRoom(function_ref<Error()> write) {
  Error error = write();
  if (!error || diskFull)
    return error;
  llvm::consumeError(std::move(error));
  diskFull = true;
  (void)fs::remove(path + spareFile);
  return write();
}

static Error move(const std::string &from, const std::string &to) {
  if (std::error_code code = fs::rename(from, to))
    return makeError("cannot move '" + from + "' to '" + to +
                     "': " + code.message());
  return Error::success();
}

Error CampaignFolder::writeFinding(const FindingRecord &record,
                                   const FindingFiles &files) {
  std::string home = getFindingPath(path, record.finding.signature);
  bool isNew = !fs::exists(home);
  std::string folder = isNew ? (path + scratchFolder + "/new").str() : home;
  if (isNew) {
    (void)fs::remove_directories(folder);
    if (Error error = createFolder(folder))
      return error;
  }
  for (const auto &[name, text] : files)
    if (Error error = writeFile(folder + "/" + name, text,
                                StringRef(name).ends_with(".sh")))
      return error;
  // The record says which files there are, so it comes last.
  if (Error error = writeFile(folder + recordFile, printPrettyJSON(record)))
    return error;
  return isNew ? move(folder, home) : Error::success();
}

Error CampaignFolder::putFinding(const FindingRecord &record,
                                 const FindingFiles &files) {
  if (Error error =
          retryWithSpareRoom([&] { return writeFinding(record, files); }))
    return error;
  results.findings[record.finding.signature] = record;
  return Error::success();
}

void CampaignFolder::countRepeat(const std::string &signature,
                                 const FindingRecord &repeat) {
  results.findings.at(signature).absorb(repeat);
  unsavedCounts.insert(signature);
}

Error CampaignFolder::removeFinding(const std::string &signature) {
  std::string trash = (path + scratchFolder + "/old").str();
  if (Error error = move(getFindingPath(path, signature), trash))
    return error;
  (void)fs::remove_directories(trash);
  unsavedCounts.erase(signature);
  results.findings.erase(signature);
  return Error::success();
}

Error CampaignFolder::save() {
  return retryWithSpareRoom([&]() -> Error {
    for (const std::string &signature : unsavedCounts)
      if (Error error = writeFinding(results.findings.at(signature), {}))
        return error;
    unsavedCounts.clear();
    return writeFile(path + summaryFile, printPrettyJSON(results.summary));
  });
}
