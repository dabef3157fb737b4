//===- Merge.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/Merge.h"

#include "fuzzers/coverage/CoverageFile.h"
#include "fuzzers/store/CampaignFolder.h"
#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace assay;
namespace fs = llvm::sys::fs;

namespace {
struct StoredFinding {
  FindingRecord record;
  FindingFiles files;
  /// Where it was read.
  std::string folder;
};

/// The union of some campaigns.
class Union {
public:
  Error add(StringRef path);
  Error writeTo(CampaignFolder &folder) const;

private:
  Error writeFindings(CampaignFolder &folder,
                      const std::set<std::string> &settled) const;
  Error writeSamples(CampaignFolder &folder,
                     const std::set<std::string> &settled) const;
  Error addCoverage(StringRef path);
  Error writeCoverage(CampaignFolder &folder, Summary &summary) const;

  RunLedger ledger;
  /// Each campaign's copy, by signature.
  std::map<std::string, std::vector<StoredFinding>> findings;
  std::map<std::pair<SampleKind, std::string>, std::vector<StoredFinding>>
      samples;
  std::vector<std::string> paths;
  /// Where each coverage input can be read, by its name.
  std::map<std::string, std::string> inputs;
  std::map<std::string, CoverageFeatures> featuresByPass;
};
} // namespace

static bool isEdited(const StoredFinding &finding) {
  return llvm::any_of(finding.files, [&](const auto &file) {
    return !finding.record.fileHashes.at(file.first).empty() &&
           !isUntouched(finding.record, file.first, file.second);
  });
}

/// A bug is shown by a whole reproducer: the one that a user has worked on, or
/// else the shortest. The rest only breaks ties, by what a merge leaves as is.
static bool isBetterExample(const StoredFinding &a, const StoredFinding &b) {
  auto getRank = [](const StoredFinding &finding) {
    const FindingRecord &record = finding.record;
    auto file =
        finding.files.find((record.reduced ? reducedFile : originalFile).str());
    StringRef text = file == finding.files.end() ? StringRef() : file->second;
    // A case ends with its pipeline.
    bool isWhole = text.contains("#-}") && !text.ltrim().starts_with("{-#");
    return std::make_tuple(
        !isWhole, !record.reduced, !isEdited(finding), record.intermittent,
        text.size(), std::cref(finding.files), record.seed,
        std::cref(record.profile), std::cref(record.fileHashes),
        std::cref(record.toolchain));
  };
  if (getRank(a) != getRank(b))
    return getRank(a) < getRank(b);
  return printJSON(Verdict::found(a.record.finding)) <
         printJSON(Verdict::found(b.record.finding));
}

/// Copies what users have added to the copies of a finding, and those of their
/// edits that `best` lacks.
static Error copyUsersWork(ArrayRef<StoredFinding> copies,
                           const FindingFiles &best, const std::string &home,
                           CampaignFolder &folder) {
  for (const StoredFinding &copy : copies) {
    if (fs::equivalent(copy.folder, home))
      continue;
    std::map<std::string, std::string> names;
    for (const std::string &name : listAddedFiles(copy.folder, copy.record))
      names[name] = name;
    for (const auto &[name, text] : copy.files)
      if (!text.empty() && !isUntouched(copy.record, name, text) &&
          !(best.count(name) && best.at(name) == text))
        names[name] = getSpareName(name, text);
    for (const auto &[from, to] : names)
      if (Error error =
              folder.copyIn(copy.folder + "/" + from, home + "/" + to))
        return error;
  }
  return Error::success();
}

static Error addCopy(std::vector<StoredFinding> &copies, FindingRecord record,
                     const std::string &folder) {
  Expected<FindingFiles> files = readFindingFiles(folder, record);
  // A running campaign may just have moved it to its final place.
  if (files && fs::exists(folder))
    copies.push_back({std::move(record), std::move(*files), folder});
  return files.takeError();
}

Error Union::add(StringRef path) {
  Expected<CampaignResults> results = readCampaign(path);
  if (!results)
    return results.takeError();
  Expected<RunLedger> runs = readRuns(path, results->summary);
  if (!runs)
    return runs.takeError();

  for (auto &[signature, record] : results->findings) {
    record.credit(runs->empty() ? "unknown" : runs->begin()->first);
    if (Error error = addCopy(findings[signature], record,
                              findFindingFiles(path, signature)))
      return error;
  }
  for (const auto &[kind, records] : results->samples)
    for (const auto &[signature, record] : records)
      if (Error error = addCopy(samples[{kind, signature}], record,
                                getSamplePath(path, kind, signature)))
        return error;
  paths.push_back(path.str());
  for (auto &[name, run] : *runs)
    enterRun(ledger, name, std::move(run));
  return addCoverage(path);
}

Error Union::addCoverage(StringRef path) {
  Expected<FeaturesByPass> features = readCoverage(path);
  if (!features)
    return features.takeError();
  for (const auto &[pass, reached] : *features)
    featuresByPass[pass].insert_range(reached);

  Expected<std::vector<std::string>> inputPaths =
      listPlainFiles(path + "/" + inputsFolder);
  if (!inputPaths)
    return inputPaths.takeError();
  for (StringRef input : *inputPaths)
    inputs.try_emplace(llvm::sys::path::filename(input).str(), input);
  return Error::success();
}

Error Union::writeCoverage(CampaignFolder &folder, Summary &summary) const {
  for (const auto &[name, source] : inputs) {
    if (fs::exists(folder.getPath() + "/" + inputsFolder + "/" + name))
      continue;
    Expected<std::string> bytes = readFile(source);
    if (Error error = bytes ? folder.putFile(inputsFolder + "/" + name, *bytes)
                            : bytes.takeError())
      return error;
  }

  FeaturesByPass claims, features;
  for (const auto &[pass, reached] : featuresByPass)
    claims[pass].assign(reached.begin(), reached.end());
  mergeCoverage(features, claims);
  summary.countCoverage(features);
  summary.extendTimeline();
  return folder.putFile(coverageFile, printCoverage(features));
}

static std::string getKeptPath(CampaignFolder &folder, StringRef home) {
  return (folder.getPath() + "/" + keptFolder + "/" +
          llvm::sys::path::filename(home))
      .str();
}

Error Union::writeFindings(CampaignFolder &folder,
                           const std::set<std::string> &settled) const {
  for (const auto &[signature, copies] : findings) {
    if (copies.empty())
      continue;
    std::string home = getFindingPath(folder.getPath(), signature);
    const StoredFinding &best = *llvm::min_element(copies, isBetterExample);
    FindingRecord record = best.record;
    for (const StoredFinding &copy : copies)
      record.join(copy.record);
    if (settled.count(signature))
      home = getKeptPath(folder, home);
    else if (Error error = folder.replaceFinding(record, best.files))
      return error;
    if (Error error = copyUsersWork(
            copies, settled.count(signature) ? FindingFiles() : best.files,
            home, folder))
      return error;
  }
  // These go only once the findings that they became are in place.
  for (const std::string &signature : settled)
    if (folder.findRecord(signature))
      if (Error error = folder.removeFinding(signature))
        return error;
  return Error::success();
}

Error Union::writeSamples(CampaignFolder &folder,
                          const std::set<std::string> &settled) const {
  for (const auto &[key, copies] : samples) {
    const auto &[kind, signature] = key;
    if (copies.empty())
      continue;
    const FindingRecords &stored = folder.getResults().samples.at(kind);
    const StoredFinding &best = *llvm::min_element(copies, isBetterExample);
    if (kind != SampleKind::PresumedRepeat || !settled.count(signature)) {
      if (Error error = folder.putSample(kind, best.record, best.files))
        return error;
    } else if (stored.count(signature)) {
      if (Error error = folder.removeSample(kind, signature))
        return error;
    }
    std::string home = getSamplePath(folder.getPath(), kind, signature);
    if (Error error =
            stored.count(signature)
                ? copyUsersWork(copies, best.files, home, folder)
                : copyUsersWork(copies, {}, getKeptPath(folder, home), folder))
      return error;
  }
  return Error::success();
}

Error Union::writeTo(CampaignFolder &folder) const {
  std::set<std::string> settled;
  for (const auto &[name, run] : ledger)
    settled.insert(run.settled.begin(), run.settled.end());
  if (Error error = writeFindings(folder, settled))
    return error;
  if (Error error = writeSamples(folder, settled))
    return error;
  for (const std::string &path : paths)
    if (Error error = copyUsersWork(
            StoredFinding{{}, {}, path + "/" + keptFolder.str()}, {},
            (folder.getPath() + "/" + keptFolder).str(), folder))
      return error;

  Summary summary = sumRuns(ledger);
  if (Error error = writeCoverage(folder, summary))
    return error;
  return folder.saveMerged(ledger, std::move(summary));
}

Expected<CampaignResults> assay::mergeCampaigns(ArrayRef<std::string> paths,
                                                StringRef out) {
  Union all;
  for (StringRef path : paths)
    if (Error error = all.add(path))
      return error;
  Expected<std::unique_ptr<CampaignFolder>> folder = CampaignFolder::open(out);
  if (!folder)
    return folder.takeError();
  if (Error error = all.add(out))
    return error;
  if (Error error = all.writeTo(**folder))
    return error;
  return (*folder)->getResults();
}
