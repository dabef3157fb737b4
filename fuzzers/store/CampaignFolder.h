//===- CampaignFolder.h - Writing a campaign's folder ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every change is one rename: files and findings are built in a scratch folder
// and then moved in. So a kill or a full disk at any moment leaves a folder
// that opens, with nothing half-written outside the scratch folder.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_CAMPAIGNFOLDER_H
#define ASSAY_FUZZERS_STORE_CAMPAIGNFOLDER_H

#include "fuzzers/store/CampaignResults.h"

namespace assay {

/// Write access to a campaign folder, which one process has at a time.
class CampaignFolder {
public:
  /// Creates the folder, or opens an earlier campaign.
  static Expected<std::unique_ptr<CampaignFolder>> open(StringRef path);
  ~CampaignFolder();

  StringRef getPath() const { return path; }
  /// What is added to the summary counts as the work of this run.
  Summary &getSummary() { return results.summary; }
  const CampaignResults &getResults() const { return results; }
  const FindingRecord *findRecord(const std::string &signature) const;

  /// Writes a finding at once. Files that `files` does not name are kept.
  Error putFinding(FindingRecord record, const FindingFiles &files);
  /// Like putFinding, but all its files change together, and no others stay.
  Error replaceFinding(const FindingRecord &record, const FindingFiles &files);
  /// Adds the cases of `repeat` to the finding with this signature; the next
  /// save writes that.
  void countRepeat(const std::string &signature, const FindingRecord &repeat);
  Error removeFinding(const std::string &signature);

  /// Writes a file at once. `name` is relative to the campaign's folder.
  Error putFile(const Twine &name, StringRef text);

  /// Writes the summary, this run and the counts.
  Error save();
  /// Writes the runs of other campaigns, and a summary that includes them.
  Error saveMerged(const RunLedger &ledger, Summary summary);

  /// Whether a write has succeeded only by using up the spare room.
  bool isDiskFull() const { return diskFull; }

private:
  explicit CampaignFolder(StringRef path);
  std::string locate(const Twine &name) const {
    return (path + "/" + name).str();
  }
  Error lockAndLoad();
  Error install(const Twine &destination, StringRef text);
  Error installFiles(StringRef folder, const FindingRecord &record,
                     const FindingFiles &files);
  Error buildFinding(StringRef destination, const FindingRecord &record,
                     const FindingFiles &files);
  Error discard(const std::string &folder);
  Error finishReplacement();
  Error saveCounts();
  Error putRun(StringRef name, const RunRecord &run);
  Error retryWithSpareRoom(function_ref<Error()> write);

  std::string path;
  int lockFile = -1;
  CampaignResults results;
  /// The summary that this run started from.
  Summary inherited;
  std::string runName;
  std::set<std::string> inheritedUnidentified, settled;
  std::set<std::string> unsavedCounts;
  bool diskFull = false;
};

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_CAMPAIGNFOLDER_H
