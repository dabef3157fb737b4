//===- CampaignFolder.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/CampaignFolder.h"

#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <random>

#include <unistd.h>

using namespace assay;
namespace fs = llvm::sys::fs;

/// Holds what is half-written or half-removed, and the spare room.
static constexpr llvm::StringLiteral scratchFolder = ".scratch";
static constexpr llvm::StringLiteral spareFile = ".scratch/spare";
/// A whole finding that is about to take the place of its older self.
static constexpr llvm::StringLiteral replacementFolder = ".replacement";
static constexpr size_t spareBytes = 1 << 19;

static Error moveTo(const Twine &from, const Twine &to) {
  if (std::error_code code = fs::rename(from, to))
    return makeError("cannot move '" + from + "' to '" + to +
                     "': " + code.message());
  return Error::success();
}

CampaignFolder::CampaignFolder(StringRef path) : path(path) {
  std::random_device random;
  runName = llvm::formatv("{0:x-8}{1:x-8}", random(), random());
}

Expected<std::unique_ptr<CampaignFolder>> CampaignFolder::open(StringRef path) {
  // A folder that is refused stays untouched.
  if (fs::exists(path + "/" + summaryFile))
    if (Error error = readSummary(path).takeError())
      return error;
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
  if (std::error_code code = fs::openFileForWrite(locate(".lock"), descriptor))
    return makeError("cannot write to '" + path + "': " + code.message());
  if (fs::tryLockFile(descriptor)) {
    close(descriptor);
    return makeError("another campaign is running in '" + path +
                     "'; give each its own --out, and merge them later");
  }
  lockFile = descriptor;

  (void)fs::remove_directories(locate(scratchFolder));
  for (StringRef name : {scratchFolder, findingsFolder})
    if (Error error = createFolder(locate(name)))
      return error;
  if (Error error = writeFile(locate(spareFile), std::string(spareBytes, '.')))
    return error;
  if (Error error = finishReplacement())
    return error;
  if (!fs::exists(locate(summaryFile)))
    if (Error error = save())
      return error;
  if (Error error = readCampaign(path).moveInto(results))
    return error;

  inherited = results.summary;
  for (const auto &[signature, record] : results.findings)
    if (!record.identified)
      inheritedUnidentified.insert(signature);
  return Error::success();
}

CampaignFolder::~CampaignFolder() {
  if (lockFile < 0)
    return;
  (void)fs::remove_directories(locate(scratchFolder));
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
  (void)fs::remove(locate(spareFile));
  return write();
}

Error CampaignFolder::install(const Twine &destination, StringRef text) {
  std::string target = destination.str();
  std::string aside = locate(scratchFolder + "/file");
  if (Error error = writeFile(aside, text, StringRef(target).ends_with(".sh")))
    return error;
  return moveTo(aside, target);
}

Error CampaignFolder::putFile(const Twine &name, StringRef text) {
  std::string target = locate(name);
  return retryWithSpareRoom([&]() -> Error {
    if (Error error = createFolder(llvm::sys::path::parent_path(target)))
      return error;
    return install(target, text);
  });
}

Error CampaignFolder::installFiles(StringRef folder,
                                   const FindingRecord &record,
                                   const FindingFiles &files) {
  for (const auto &[name, text] : files)
    if (Error error = install(folder + "/" + name, text))
      return error;
  // The record says which files there are, so it comes last.
  return install(folder + "/" + recordFile, printPrettyJSON(record));
}

Error CampaignFolder::buildFinding(StringRef destination,
                                   const FindingRecord &record,
                                   const FindingFiles &files) {
  std::string aside = locate(scratchFolder + "/new");
  (void)fs::remove_directories(aside);
  if (Error error = createFolder(aside))
    return error;
  if (Error error = installFiles(aside, record, files))
    return error;
  return moveTo(aside, destination);
}

Error CampaignFolder::putFinding(FindingRecord record,
                                 const FindingFiles &files) {
  record.credit(runName);
  std::string home = getFindingPath(path, record.finding.signature);
  if (Error error = retryWithSpareRoom([&] {
        return fs::exists(home) ? installFiles(home, record, files)
                                : buildFinding(home, record, files);
      }))
    return error;
  results.findings[record.finding.signature] = record;
  return Error::success();
}

Error CampaignFolder::discard(const std::string &folder) {
  if (!fs::exists(folder))
    return Error::success();
  std::string trash = locate(scratchFolder + "/old");
  if (Error error = moveTo(folder, trash))
    return error;
  (void)fs::remove_directories(trash);
  return Error::success();
}

Error CampaignFolder::replaceFinding(const FindingRecord &record,
                                     const FindingFiles &files) {
  if (Error error = retryWithSpareRoom([&] {
        return buildFinding(locate(replacementFolder), record, files);
      }))
    return error;
  results.findings[record.finding.signature] = record;
  return finishReplacement();
}

Error CampaignFolder::finishReplacement() {
  std::string replacement = locate(replacementFolder);
  if (!fs::exists(replacement))
    return Error::success();
  Expected<FindingRecord> record = readFindingRecord(replacement);
  if (!record)
    return record.takeError();
  std::string home = getFindingPath(path, record->finding.signature);
  if (Error error = discard(home))
    return error;
  return moveTo(replacement, home);
}

void CampaignFolder::countRepeat(const std::string &signature,
                                 const FindingRecord &repeat) {
  results.findings.at(signature).absorb(repeat);
  unsavedCounts.insert(signature);
}

Error CampaignFolder::removeFinding(const std::string &signature) {
  // Its cases may have been counted for another.
  if (Error error = saveCounts())
    return error;
  if (Error error = retryWithSpareRoom(
          [&] { return discard(getFindingPath(path, signature)); }))
    return error;
  if (inheritedUnidentified.count(signature))
    settled.insert(signature);
  results.findings.erase(signature);
  return Error::success();
}

Error CampaignFolder::putRun(StringRef name, const RunRecord &run) {
  return putFile(runsFolder + "/" + name + ".json", printJSON(run) + "\n");
}

Error CampaignFolder::saveCounts() {
  for (const std::string &signature : unsavedCounts)
    // Its user may have deleted it meanwhile.
    if (fs::exists(getFindingPath(path, signature)))
      if (Error error = putFinding(results.findings.at(signature), {}))
        return error;
  unsavedCounts.clear();
  return Error::success();
}

Error CampaignFolder::save() {
  if (Error error = saveCounts())
    return error;
  if (results.summary.cpuSeconds > inherited.cpuSeconds) {
    RunRecord run = RunRecord::between(inherited, results.summary);
    run.settled = settled;
    if (Error error = putRun(runName, run))
      return error;
  }
  return putFile(summaryFile, printPrettyJSON(results.summary));
}

Error CampaignFolder::saveMerged(const RunLedger &ledger, Summary summary) {
  for (const auto &[name, run] : ledger)
    if (Error error = putRun(name, run))
      return error;
  inherited = results.summary = std::move(summary);
  return save();
}
