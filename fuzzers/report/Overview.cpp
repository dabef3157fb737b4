//===- Overview.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Overview.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;

/// The lines of the first fenced block of Markdown that is marked as a diff.
static std::string extractDiff(StringRef markdown) {
  std::string diff;
  StringRef openFence;
  bool isDiff = false;
  for (StringRef line : llvm::split(markdown, '\n')) {
    StringRef fence = line.take_while([](char c) { return c == '`'; });
    if (openFence.empty() && fence.size() >= 3) {
      openFence = fence;
      isDiff = line.drop_front(fence.size()) == "diff";
    } else if (!openFence.empty() && line == openFence) {
      if (isDiff)
        break;
      openFence = "";
    } else if (isDiff) {
      diff += line.str() + "\n";
    }
  }
  return diff;
}

/// The pipeline is shown apart from the program.
static StringRef dropResources(StringRef caseText) {
  return caseText.substr(0, caseText.rfind("\n{-#")).rtrim();
}

Expected<Overview> Overview::read(StringRef campaignPath,
                                  const KnownList &known) {
  Expected<CampaignResults> results = readCampaign(campaignPath);
  if (!results)
    return results.takeError();
  Expected<RunLedger> ledger = readRuns(campaignPath, results->summary);
  if (!ledger)
    return ledger.takeError();

  // The shards of one night all go on from the same folder.
  double lastStart = 0;
  for (const auto &[name, run] : *ledger)
    lastStart = std::max(lastStart, run.startCPUSeconds);

  Overview overview{results->summary, ledger->size()};
  for (const auto &[signature, record] : results->findings) {
    Expected<FindingFiles> files =
        readFindingFiles(findFindingFiles(campaignPath, signature), record);
    if (!files)
      return files.takeError();
    ListedFinding &listed = overview.findings.emplace_back();
    listed.record = record;
    listed.standing = getStanding(record, known);
    listed.known = record.identified ? known.find(signature) : nullptr;
    listed.isRecent =
        lastStart > 0 &&
        llvm::all_of(llvm::make_first_range(record.shares),
                     [&](const std::string &name) {
                       auto run = ledger->find(name);
                       return run != ledger->end() &&
                              run->second.startCPUSeconds == lastStart;
                     });
    listed.folder = getFindingPath("", signature).substr(1);
    listed.program = dropResources(
        (*files)[(record.reduced ? reducedFile : originalFile).str()]);
    listed.report = (*files)[reportFile.str()];
    listed.diff = extractDiff(listed.report);
    listed.jointCPUSeconds =
        getJointCPUSeconds(*ledger, record.firstSeenCPUSeconds);
  }

  auto getRank = [](const ListedFinding &listed) {
    const Finding &finding = listed.record.finding;
    return std::tuple(listed.standing, !finding.contested.empty(),
                      !isMiscompile(finding.kind), StringRef(finding.pass),
                      listed.known ? StringRef(listed.known->note) : "",
                      StringRef(finding.signature));
  };
  llvm::sort(overview.findings, [&](const auto &a, const auto &b) {
    return getRank(a) < getRank(b);
  });
  return overview;
}

size_t Overview::count(Standing standing) const {
  return llvm::count_if(findings, [&](const ListedFinding &listed) {
    return listed.standing == standing;
  });
}

std::string Overview::getHeadline() const {
  if (findings.empty() && summary.tally.passed + summary.tally.failed == 0)
    return "nothing could be judged";
  size_t numNew = count(Standing::New);
  std::string text =
      llvm::formatv("{0} new finding{1}, {2} known", numNew,
                    numNew == 1 ? "" : "s", count(Standing::Known));
  if (size_t numUnreduced = count(Standing::Unreduced))
    text += llvm::formatv(", {0} not yet reduced", numUnreduced);
  if (size_t numFixed = count(Standing::Fixed))
    text += llvm::formatv(", {0} fixed", numFixed);
  return text;
}
