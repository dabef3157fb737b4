//===- MigrateCommand.cpp - Renews the signatures of a known list ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/CorpusList.h"
#include "fuzzers/store/CampaignResults.h"
#include "fuzzers/store/KnownList.h"
#include "support/Files.h"
#include "support/case/CaseReader.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"
#include "triage/Triage.h"
#include "triage/confirm/Retries.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;
namespace cl = llvm::cl;

/// The paths of case files, by the signature that is recorded for them.
using Reproducers = std::multimap<std::string, std::string>;

static Error findReproducers(const std::string &folder, Reproducers &found) {
  if (!llvm::sys::fs::exists(folder + "/" + summaryFile)) {
    Expected<std::vector<CorpusCase>> cases = readCorpus(folder);
    if (!cases)
      return cases.takeError();
    for (const CorpusCase &entry : *cases)
      found.emplace(entry.header.signature, entry.path);
    return Error::success();
  }
  Expected<CampaignResults> campaign = readCampaign(folder);
  if (!campaign)
    return campaign.takeError();
  for (const auto &[signature, record] : campaign->findings)
    found.emplace(signature, (getFindingPath(folder, signature) + "/" +
                              (record.reduced ? reducedFile : originalFile))
                                 .str());
  return Error::success();
}

/// Gives nothing if the case no longer fails.
static std::optional<std::string> signAfresh(StringRef path,
                                             const TriageSetup &setup) {
  std::optional<CorpusCase> entry =
      llvm::expectedToOptional(CorpusCase::read(path));
  std::optional<Case> testCase =
      entry ? llvm::expectedToOptional(entry->parse(*setup.context))
            : std::nullopt;
  std::optional<Finding> seen;
  if (!testCase || !showsInSomeRun(/*intermittent=*/true, [&] {
        seen =
            setup.judge([&] { return Judge(setup).check(*testCase); }).finding;
        return seen.has_value();
      }))
    return std::nullopt;
  seen = triageVerdict(*testCase, Verdict{seen}, setup, {}).finding;
  if (!seen || isUnreduced(seen->signature))
    return std::nullopt;
  return seen->signature;
}

namespace {
class MigrateCommand : public Command {
public:
  MigrateCommand()
      : Command("migrate", "Renew the signatures of an older known list") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    if (isGeneratedList(listPath))
      return makeError("'" + listPath +
                       "' is generated from the cases beside it; renew both "
                       "with 'mlir-assay replay --update FOLDER'");
    Expected<std::string> text = readFile(listPath);
    if (Error error = text ? KnownList::parse(*text, listPath).takeError()
                           : text.takeError())
      return error;
    for (const std::string &folder : folders)
      if (Error error = findReproducers(folder, reproducers))
        return error;
    Expected<std::unique_ptr<Harness>> harness = flags.createHarness(context);
    if (!harness)
      return harness.takeError();

    if (Error error = writeFile(
            listPath, rewrite(normalizeText(*text), {(*harness)->setup})))
      return error;
    llvm::outs() << numRenewed << " entries renewed, " << numLeft
                 << " left as they were\n";
    return numLeft ? ExitStatus::Inconclusive : ExitStatus::Clean;
  }

private:
  /// Only signatures change, so that notes, links and comments stay in place.
  std::string rewrite(StringRef text, const TriageSetup &setup) {
    SmallVector<StringRef> lines(llvm::split(text.rtrim(), '\n'));
    std::string formatLine = "format " + std::to_string(KnownList::format);
    bool isCurrent = llvm::is_contained(lines, formatLine);
    KnownList list = llvm::cantFail(KnownList::parse(text, listPath));
    ArrayRef<KnownBug> bugs = list.getBugs();
    std::string result = formatLine + "\n";
    for (StringRef line : lines) {
      if (line.trim().starts_with("format ") ||
          line.trim().starts_with("outdated:"))
        continue;
      if (bugs.empty() || line.trim() != bugs.front().signature) {
        result += (line + "\n").str();
        continue;
      }
      const KnownBug &bug = bugs.consume_front();
      result += isCurrent && !bug.isOutdated ? bug.signature + "\n"
                                             : renew(bug.signature, setup);
    }
    return result;
  }

  std::string renew(const std::string &old, const TriageSetup &setup) {
    std::set<std::string> signatures;
    auto paths = llvm::make_range(reproducers.equal_range(old));
    for (StringRef path : llvm::make_second_range(paths))
      if (std::optional<std::string> signature = signAfresh(path, setup))
        signatures.insert(*signature);
    if (signatures.empty() && KnownList::getUpstream().find(old))
      signatures.insert(old);
    if (!signatures.empty()) {
      ++numRenewed;
      return llvm::join(signatures, "\n  also: ") + "\n";
    }
    ++numLeft;
    std::string why = paths.empty() ? "no folder has a case for it"
                                    : "its case no longer fails";
    llvm::errs() << old << ": " << why
                 << ", so it may no longer match; run migrate again with a "
                    "folder that has a failing one\n";
    return old + "\n  outdated: " + why + "\n";
  }

  cl::opt<std::string> listPath{cl::Positional, cl::Required,
                                cl::sub(subCommand), cl::desc("LIST")};
  cl::list<std::string> folders{cl::Positional, cl::sub(subCommand),
                                cl::desc("CORPUS_OR_CAMPAIGN...")};
  JudgeFlags flags{subCommand};
  Reproducers reproducers;
  unsigned numRenewed = 0, numLeft = 0;
};
} // namespace

std::unique_ptr<Command> assay::createMigrateCommand() {
  return std::make_unique<MigrateCommand>();
}
