//===- CampaignFolder.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/CampaignFolder.h"

#include "fuzzers/coverage/CoverageFile.h"
#include "support/Clock.h"
#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <filesystem>
#include <random>

#include <unistd.h>

using namespace assay;
namespace fs = llvm::sys::fs;

/// Holds what is half-written or half-removed, and the spare room.
static constexpr llvm::StringLiteral scratchFolder = ".scratch";
static constexpr llvm::StringLiteral spareFile = ".scratch/spare";
static constexpr size_t spareBytes = 1 << 19;
static constexpr size_t maxSamples = 100, maxSamplesPerPass = 3;

static Error moveTo(const Twine &from, const Twine &to) {
  if (std::error_code code = fs::rename(from, to))
    return makeError("cannot move '" + from + "' to '" + to +
                     "': " + code.message());
  return Error::success();
}

static std::optional<std::string> readIfThere(const Twine &path) {
  return llvm::expectedToOptional(readFile(path));
}

/// A new campaign must not take over what someone else keeps under its names.
static Error checkIsFree(StringRef path) {
  for (StringRef name : {scratchFolder,
                         replacementFolder,
                         findingsFolder,
                         runsFolder,
                         inputsFolder,
                         keptFolder,
                         coverageFile,
                         {"samples"}}) {
    std::string entry = (path + "/" + name).str();
    std::error_code ignored;
    if (fs::exists(entry) &&
        !(fs::is_directory(entry) && std::filesystem::is_empty(entry, ignored)))
      return makeError("'" + path + "' is no campaign, since it has no " +
                       summaryFile + ", and a new one would write to its '" +
                       name + "'; choose another --out");
  }
  return Error::success();
}

CampaignFolder::CampaignFolder(StringRef path) : path(path) {
  std::random_device random;
  runName = llvm::formatv("{0:x-8}{1:x-8}", random(), random());
}

Expected<std::unique_ptr<CampaignFolder>> CampaignFolder::open(StringRef path) {
  // A folder that is refused stays untouched.
  if (Error error = fs::exists(path + "/" + summaryFile)
                        ? readSummary(path).takeError()
                        : checkIsFree(path))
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
  if (std::error_code code =
          fs::openFileForWrite(locate(".lock"), descriptor, fs::CD_OpenAlways))
    return makeError("cannot write to '" + path + "': " + code.message());
  if (fs::tryLockFile(descriptor)) {
    close(descriptor);
    return makeError("another campaign is running in '" + path +
                     "'; give each its own --out, and merge them later");
  }
  lockFile = descriptor;

  // The summary marks the folder as ours, so it comes first.
  if (!fs::exists(locate(summaryFile)))
    if (Error error =
            writeFile(locate(summaryFile), printPrettyJSON(Summary())))
      return error;
  (void)fs::remove_directories(locate(scratchFolder));
  for (StringRef name : {scratchFolder, findingsFolder})
    if (Error error = createFolder(locate(name)))
      return error;
  if (Error error = writeFile(locate(spareFile), std::string(spareBytes, '.')))
    return error;
  if (Error error = finishReplacement())
    return error;
  if (Error error = readCampaign(path).moveInto(results))
    return error;

  inherited = results.summary;
  for (const auto &[signature, record] : results.findings)
    if (!record.identified)
      inheritedUnreduced.insert(signature);
  for (const auto &[signature, record] :
       results.samples[SampleKind::PresumedRepeat])
    inheritedUnreduced.insert(signature);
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
  // Inputs are many, and one that is lost is only reached anew.
  if (!StringRef(target).starts_with(locate(inputsFolder)))
    if (Error error = syncToDisk(aside))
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

/// What tells one file, link or folder from another.
static std::string getContents(const std::string &path) {
  std::error_code ignored;
  if (fs::is_symlink_file(path))
    return std::filesystem::read_symlink(path, ignored);
  return fs::is_regular_file(path) ? readIfThere(path).value_or("") : "";
}

Error CampaignFolder::copyIn(const std::string &source, std::string target) {
  if (std::error_code ignored; std::filesystem::is_other(source, ignored))
    return Error::success();
  std::string contents = getContents(source);
  for (; fs::exists(target) || fs::is_symlink_file(target);
       target = getSpareName(target, contents))
    if (getContents(target) == contents)
      return Error::success();
  if (Error error = createFolder(llvm::sys::path::parent_path(target)))
    return error;
  std::string aside = locate(scratchFolder + "/copy");
  using std::filesystem::copy_options;
  std::error_code code;
  std::filesystem::copy(source, aside,
                        copy_options::copy_symlinks | copy_options::recursive,
                        code);
  if (code)
    return makeError("cannot copy '" + source + "': " + code.message());
  return moveTo(aside, target);
}

Error CampaignFolder::buildFinding(StringRef destination,
                                   const FindingRecord &record,
                                   const FindingFiles &files) {
  return retryWithSpareRoom([&]() -> Error {
    std::string aside = locate(scratchFolder + "/new");
    StringRef parent = llvm::sys::path::parent_path(destination);
    (void)fs::remove_directories(aside);
    for (StringRef folder : {StringRef(aside), parent})
      if (Error error = createFolder(folder))
        return error;
    FindingFiles all = files;
    all[recordFile.str()] = printPrettyJSON(record);
    for (const auto &[name, text] : all)
      if (Error error = install(aside + "/" + name, text))
        return error;
    if (Error error = syncToDisk(aside))
      return error;
    if (Error error = moveTo(aside, destination))
      return error;
    return syncToDisk(parent);
  });
}

static void addHashes(FindingRecord &record, const FindingFiles &files) {
  for (const auto &[name, text] : files)
    record.fileHashes[name] = hashText(text);
}

Error CampaignFolder::putFinding(FindingRecord record,
                                 const FindingFiles &files) {
  record.credit(runName);
  const FindingRecord *earlier = findRecord(record.finding.signature);
  record.fileHashes = earlier ? earlier->fileHashes : FindingFiles();
  addHashes(record, files);
  return replaceFinding(record, files);
}

Error CampaignFolder::replaceFinding(const FindingRecord &record,
                                     const FindingFiles &files) {
  std::string home = getFindingPath(path, record.finding.signature);
  const FindingRecord *earlier = findRecord(record.finding.signature);
  FindingFiles changed;
  for (const auto &[name, text] : files)
    if (readIfThere(home + "/" + name) != text)
      changed[name] = text;

  auto write = [&]() -> Error {
    if (!fs::exists(home))
      return buildFinding(home, record, changed);
    if (changed.empty() && earlier &&
        earlier->fileHashes == record.fileHashes) {
      std::string target = home + "/" + recordFile.str();
      std::string text = printPrettyJSON(record);
      return readIfThere(target) == text
                 ? Error::success()
                 : retryWithSpareRoom([&] { return install(target, text); });
    }
    if (Error error = buildFinding(locate(replacementFolder), record, changed))
      return error;
    return finishReplacement();
  };
  if (Error error = write())
    return error;
  results.findings[record.finding.signature] = record;
  return Error::success();
}

/// Moves the files in one by one, so that the finding never vanishes from a
/// reader's view. The record goes last; after a kill, the next writer goes on.
Error CampaignFolder::finishReplacement() {
  std::string replacement = locate(replacementFolder);
  if (!fs::exists(replacement + "/" + recordFile)) {
    (void)fs::remove(replacement);
    return Error::success();
  }
  Expected<FindingRecord> record = readFindingRecord(replacement);
  if (!record)
    return record.takeError();
  std::string home = getFindingPath(path, record->finding.signature);
  if (!fs::exists(home))
    return moveTo(replacement, home);
  Expected<FindingRecord> old = readFindingRecord(home);
  if (!old)
    return old.takeError();

  for (const std::string &name : llvm::make_first_range(old->fileHashes))
    if (auto text = readIfThere(home + "/" + name);
        text && !record->fileHashes.count(name) &&
        isUntouched(*old, name, *text))
      (void)fs::remove(home + "/" + name);
  for (const std::string &name : llvm::make_first_range(record->fileHashes)) {
    std::string source = replacement + "/" + name, target = home + "/" + name;
    if (!fs::exists(source))
      continue;
    if (auto text = readIfThere(target);
        text && !text->empty() && !isUntouched(*old, name, *text))
      if (Error error = copyIn(target, getSpareName(target, *text)))
        return error;
    if (Error error = moveTo(source, target))
      return error;
  }
  if (Error error =
          moveTo(replacement + "/" + recordFile, home + "/" + recordFile))
    return error;
  (void)fs::remove(replacement);
  return syncToDisk(home);
}

Error CampaignFolder::discard(const std::string &folder,
                              const FindingRecord &record) {
  if (inheritedUnreduced.count(record.finding.signature))
    settled.insert(record.finding.signature);
  if (!fs::exists(folder))
    return Error::success();
  Expected<FindingFiles> files = readFindingFiles(folder, record);
  if (!files)
    return files.takeError();
  std::vector<std::string> usersFiles = listAddedFiles(folder, record);
  for (const auto &[name, text] : *files)
    if (!isUntouched(record, name, text))
      usersFiles.push_back(name);
  for (const std::string &name : usersFiles)
    if (Error error =
            copyIn(folder + "/" + name,
                   locate(keptFolder + "/" + llvm::sys::path::filename(folder) +
                          "/" + name)))
      return error;

  std::string trash = locate(scratchFolder + "/old");
  if (Error error = retryWithSpareRoom([&] { return moveTo(folder, trash); }))
    return error;
  std::error_code ignored;
  std::filesystem::remove_all(trash, ignored);
  return Error::success();
}

FindingRecord &CampaignFolder::editRecord(const std::string &signature) {
  unsavedCounts.insert(signature);
  return results.findings.at(signature);
}

Error CampaignFolder::removeFinding(const std::string &signature) {
  // Its cases may have been counted for another.
  if (Error error = saveCounts())
    return error;
  if (Error error = discard(getFindingPath(path, signature),
                            results.findings.at(signature)))
    return error;
  results.findings.erase(signature);
  return Error::success();
}

bool CampaignFolder::wantsSample(SampleKind kind, const Finding &finding) {
  const FindingRecords &samples = results.samples[kind];
  auto isOfPass = [&](const auto &sample) {
    return sample.second.finding.pass == finding.pass &&
           sample.second.finding.step == finding.step;
  };
  return samples.size() < maxSamples && !samples.count(finding.signature) &&
         size_t(llvm::count_if(samples, isOfPass)) < maxSamplesPerPass;
}

Error CampaignFolder::putSample(SampleKind kind, FindingRecord record,
                                const FindingFiles &files) {
  if (!wantsSample(kind, record.finding))
    return Error::success();
  if (record.fileHashes.empty())
    addHashes(record, files);
  const std::string &signature = record.finding.signature;
  if (Error error =
          buildFinding(getSamplePath(path, kind, signature), record, files))
    return error;
  results.samples[kind][signature] = record;
  return Error::success();
}

Error CampaignFolder::removeSample(SampleKind kind,
                                   const std::string &signature) {
  if (Error error = discard(getSamplePath(path, kind, signature),
                            results.samples[kind].at(signature)))
    return error;
  results.samples[kind].erase(signature);
  return Error::success();
}

Error CampaignFolder::putRun(StringRef name, const RunRecord &run) {
  return putFile(runsFolder + "/" + name + ".json", printJSON(run) + "\n");
}

Error CampaignFolder::saveCounts() {
  for (const std::string &signature : unsavedCounts)
    // Its user may have deleted it meanwhile.
    if (findRecord(signature) && fs::exists(getFindingPath(path, signature)))
      if (Error error = putFinding(results.findings.at(signature), {}))
        return error;
  unsavedCounts.clear();
  return Error::success();
}

Error CampaignFolder::save() {
  if (Error error = saveCounts())
    return error;
  if (results.summary.cpuSeconds > inherited.cpuSeconds) {
    results.summary.savedAt = getUnixTime();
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
