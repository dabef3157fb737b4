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
};

/// The union of some campaigns.
class Union {
public:
  Error add(StringRef path);
  Error writeTo(CampaignFolder &folder) const;

private:
  void addFinding(StoredFinding finding);
  Error addCoverage(StringRef path);
  Error writeCoverage(CampaignFolder &folder, Summary &summary) const;

  RunLedger ledger;
  std::map<std::string, StoredFinding> findings;
  /// Where each coverage input can be read, by its name.
  std::map<std::string, std::string> inputs;
  std::map<std::string, CoverageFeatures> featuresByPass;
};
} // namespace

/// The shortest reduced case stands for a bug. The rest only breaks ties, by
/// what a merge leaves unchanged.
static bool isBetterExample(const StoredFinding &a, const StoredFinding &b) {
  auto getRank = [](const StoredFinding &finding) {
    const FindingRecord &record = finding.record;
    auto reduced = finding.files.find(reducedFile.str());
    return std::make_tuple(
        !record.reduced, record.intermittent,
        reduced == finding.files.end() ? SIZE_MAX : reduced->second.size(),
        std::cref(finding.files), record.seed, std::cref(record.profile));
  };
  if (getRank(a) != getRank(b))
    return getRank(a) < getRank(b);
  return printJSON(Verdict::found(a.record.finding)) <
         printJSON(Verdict::found(b.record.finding));
}

void Union::addFinding(StoredFinding finding) {
  auto [place, isNew] = findings.try_emplace(finding.record.finding.signature);
  StoredFinding &best = place->second;
  if (isNew || isBetterExample(finding, best))
    std::swap(best, finding);
  if (!isNew)
    best.record.join(finding.record);
}

Error Union::add(StringRef path) {
  Expected<CampaignResults> results = readCampaign(path);
  if (!results)
    return results.takeError();
  Expected<RunLedger> runs = readRuns(path, results->summary);
  if (!runs)
    return runs.takeError();

  for (auto &[signature, record] : results->findings) {
    Expected<FindingFiles> files =
        readFindingFiles(getFindingPath(path, signature));
    if (!files)
      return files.takeError();
    // A running campaign has just moved it to its final place.
    if (files->empty() && !fs::exists(getFindingPath(path, signature)))
      continue;
    record.credit(runs->empty() ? "unknown" : runs->begin()->first);
    addFinding({std::move(record), std::move(*files)});
  }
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

Error Union::writeTo(CampaignFolder &folder) const {
  std::set<std::string> settled;
  for (const auto &[name, run] : ledger)
    settled.insert(run.settled.begin(), run.settled.end());
  for (const auto &[signature, finding] : findings)
    if (!settled.count(signature))
      if (Error error = folder.replaceFinding(finding.record, finding.files))
        return error;
  // These go only once the findings that they became are in place.
  for (const std::string &signature : settled)
    if (folder.findRecord(signature))
      if (Error error = folder.removeFinding(signature))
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
