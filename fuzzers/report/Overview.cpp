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

  Overview overview{results->summary, ledger->size()};
  for (const auto &[signature, record] : results->findings) {
    Expected<FindingFiles> files =
        readFindingFiles(getFindingPath(campaignPath, signature));
    if (!files)
      return files.takeError();
    ListedFinding &listed = overview.findings.emplace_back();
    listed.record = record;
    if (!record.identified) {
      listed.novelty = Novelty::Unreduced;
    } else if (const KnownBug *bug = known.find(signature)) {
      listed.novelty = Novelty::Known;
      listed.known = *bug;
    }
    listed.folder = getFindingPath("", signature).substr(1);
    listed.program = dropResources(
        (*files)[(record.reduced ? reducedFile : originalFile).str()]);
    listed.diff = extractDiff((*files)[reportFile.str()]);
    listed.jointCPUSeconds =
        getJointCPUSeconds(*ledger, record.firstSeenCPUSeconds);
  }

  auto getRank = [](const ListedFinding &listed) {
    const Finding &finding = listed.record.finding;
    return std::tuple(listed.novelty, !finding.contested.empty(),
                      !isMiscompile(finding.kind),
                      StringRef(finding.signature));
  };
  llvm::sort(overview.findings, [&](const auto &a, const auto &b) {
    return getRank(a) < getRank(b);
  });
  return overview;
}

size_t Overview::count(Novelty novelty) const {
  return llvm::count_if(findings, [&](const ListedFinding &listed) {
    return listed.novelty == novelty;
  });
}

std::string Overview::getHeadline() const {
  if (findings.empty() && summary.tally.passed + summary.tally.failed == 0)
    return "nothing could be judged";
  size_t numNew = count(Novelty::New);
  std::string text =
      llvm::formatv("{0} new finding{1}, {2} known", numNew,
                    numNew == 1 ? "" : "s", count(Novelty::Known));
  if (size_t numUnreduced = count(Novelty::Unreduced))
    text += llvm::formatv(", {0} not yet reduced", numUnreduced);
  return text;
}
