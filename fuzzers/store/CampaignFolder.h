//===- CampaignFolder.h - Writing a campaign's folder ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Files and findings are built in a scratch folder, synced, and then moved in.
// So a kill, a power cut or a full disk at any moment leaves a folder that
// opens. Nothing that a user has added or edited is replaced or deleted.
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

  /// Writes a finding at once, with `files` as mlir-assay's own. Files that
  /// `files` does not name are kept.
  Error putFinding(FindingRecord record, const FindingFiles &files);
  /// Takes over another campaign's finding, and drops the untouched files that
  /// `record` does not name.
  Error replaceFinding(const FindingRecord &record, const FindingFiles &files);
  /// The record of a stored finding, to be changed. The next save writes it.
  FindingRecord &editRecord(const std::string &signature);
  /// What a user has added or edited there moves to kept/.
  Error removeFinding(const std::string &signature);

  /// Whether there is room for another sample of this kind in this pass.
  bool wantsSample(SampleKind kind, const Finding &finding);
  Error putSample(SampleKind kind, FindingRecord record,
                  const FindingFiles &files);
  Error removeSample(SampleKind kind, const std::string &signature);

  /// Writes a file at once. `name` is relative to the campaign's folder.
  Error putFile(const Twine &name, StringRef text);
  /// Copies a user's file, link or empty folder to `target`, or beside it if
  /// something else has that name.
  Error copyIn(const std::string &source, std::string target);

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
  Error buildFinding(StringRef destination, const FindingRecord &record,
                     const FindingFiles &files);
  Error discard(const std::string &folder, const FindingRecord &record);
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
  std::set<std::string> inheritedUnreduced, settled;
  std::set<std::string> unsavedCounts;
  bool diskFull = false;
};

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_CAMPAIGNFOLDER_H
