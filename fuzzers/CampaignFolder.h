//===- CampaignFolder.h - A campaign's results on disk --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every change is one rename: a file is replaced whole, and a finding's folder
// is built aside and then moved in. So a kill or a full disk at any moment
// leaves a folder that opens.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGNFOLDER_H
#define ASSAY_FUZZERS_CAMPAIGNFOLDER_H

#include "fuzzers/FindingRecord.h"
#include "fuzzers/Summary.h"

namespace assay {

struct CampaignResults {
  Summary summary;
  FindingRecords findings;
};

/// Reads a campaign folder, which a running campaign may be changing.
Expected<CampaignResults> readCampaign(StringRef path);

/// The folder of the finding with this signature.
std::string getFindingPath(StringRef campaignPath, StringRef signature);

/// The texts of a finding's files, by name.
using FindingFiles = std::map<std::string, std::string>;

/// Write access to a campaign folder, which one process has at a time.
class CampaignFolder {
public:
  /// Creates the folder, or opens an earlier campaign.
  static Expected<std::unique_ptr<CampaignFolder>> open(StringRef path);
  ~CampaignFolder();

  StringRef getPath() const { return path; }
  Summary &getSummary() { return results.summary; }
  const CampaignResults &getResults() const { return results; }
  const FindingRecord *findRecord(const std::string &signature) const;

  /// Writes a finding at once. Files that `files` does not name are kept.
  Error putFinding(const FindingRecord &record, const FindingFiles &files);
  /// Adds the cases of `repeat` to the finding with this signature; the next
  /// save writes that.
  void countRepeat(const std::string &signature, const FindingRecord &repeat);
  Error removeFinding(const std::string &signature);

  /// Writes the summary and the counts.
  Error save();

  /// Whether a write has succeeded only by using up the spare room.
  bool isDiskFull() const { return diskFull; }

private:
  explicit CampaignFolder(StringRef path) : path(path) {}
  Error lockAndLoad();
  Error writeFinding(const FindingRecord &record, const FindingFiles &files);
  Error retryWithSpareRoom(function_ref<Error()> write);

  std::string path;
  int lockFile = -1;
  CampaignResults results;
  std::set<std::string> unsavedCounts;
  bool diskFull = false;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGNFOLDER_H
