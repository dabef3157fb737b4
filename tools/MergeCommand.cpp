//===- MergeCommand.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/Merge.h"
#include "tools/Commands.h"

#include "llvm/Support/FormatVariadic.h"

using namespace assay;
namespace cl = llvm::cl;

namespace {
class MergeCommand : public Command {
public:
  MergeCommand() : Command("merge", "Join campaigns") {}

  Expected<ExitStatus> run(MLIRContext &) override {
    Expected<CampaignResults> results = mergeCampaigns(paths, out);
    if (!results)
      return results.takeError();
    llvm::outs() << llvm::formatv("{0} holds {1} findings from {2} programs\n",
                                  out.getValue(), results->findings.size(),
                                  results->summary.tally.programs);
    return ExitStatus::Clean;
  }

private:
  cl::list<std::string> paths{cl::Positional, cl::OneOrMore,
                              cl::sub(subCommand), cl::desc("DIR...")};
  cl::opt<std::string> out{"out", cl::Required, cl::sub(subCommand),
                           cl::value_desc("folder"),
                           cl::desc("The campaign to create or add to")};
};
} // namespace

std::unique_ptr<Command> assay::createMergeCommand() {
  return std::make_unique<MergeCommand>();
}
