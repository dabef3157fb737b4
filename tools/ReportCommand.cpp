//===- ReportCommand.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Overview.h"
#include "support/Files.h"
#include "tools/Commands.h"

using namespace assay;
namespace cl = llvm::cl;

namespace {
class ReportCommand : public Command {
public:
  ReportCommand() : Command("report", "Render a campaign as one HTML page") {}

  Expected<ExitStatus> run(MLIRContext &) override {
    Expected<KnownList> known = KnownList::read(knownPath);
    if (!known)
      return known.takeError();
    Expected<Overview> overview = Overview::read(path, *known);
    if (!overview)
      return overview.takeError();

    std::string page = output.empty() ? path + "/report.html" : output;
    if (Error error = writeFile(page, renderHtmlPage(*overview)))
      return error;
    if (!markdown.empty())
      if (Error error = writeFile(markdown, renderJobSummary(*overview)))
        return error;
    if (annotates)
      llvm::outs() << renderAnnotations(*overview);
    if (page != "-" && markdown != "-")
      llvm::outs() << page << ": " << overview->getHeadline() << "\n";
    return knownPath.empty() ? ExitStatus::Clean : judge(*overview);
  }

private:
  /// The status that `fuzz` would have for the whole campaign.
  static ExitStatus judge(const Overview &overview) {
    if (overview.count(Standing::New) + overview.count(Standing::Unreduced) > 0)
      return ExitStatus::Finding;
    const Tally &tally = overview.summary.tally;
    return tally.passed + tally.failed > 0 ? ExitStatus::Clean
                                           : ExitStatus::Inconclusive;
  }

  cl::opt<std::string> path{cl::Positional, cl::Required, cl::sub(subCommand),
                            cl::desc("DIR")};
  cl::opt<std::string> output{"o", cl::sub(subCommand), cl::value_desc("file"),
                              cl::desc("The page (default: DIR/report.html)")};
  cl::opt<std::string> markdown{"markdown", cl::sub(subCommand),
                                cl::value_desc("file"),
                                cl::desc("Also write a summary for a CI job")};
  cl::opt<bool> annotates{
      "annotations", cl::sub(subCommand),
      cl::desc("Print new findings as annotations for GitHub Actions")};
  cl::opt<std::string> knownPath{
      "known", cl::sub(subCommand), cl::value_desc("file"),
      cl::desc(
          "List these signatures last, and exit with 1 if there are others")};
};
} // namespace

std::unique_ptr<Command> assay::createReportCommand() {
  return std::make_unique<ReportCommand>();
}
