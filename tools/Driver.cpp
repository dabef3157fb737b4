//===- Driver.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tools/Driver.h"

#include "support/Context.h"
#include "tools/Commands.h"

#include "llvm/Support/WithColor.h"

using namespace assay;
namespace cl = llvm::cl;

static std::vector<std::unique_ptr<Command>> createCommands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(createAdoptCommand());
  commands.push_back(createCheckCommand());
  commands.push_back(createFuzzCommand());
  commands.push_back(createGenCommand());
  commands.push_back(createMergeCommand());
  commands.push_back(createReduceCommand());
  commands.push_back(createReplayCommand());
  commands.push_back(createReportCommand());
  commands.push_back(createRunCommand());
  return commands;
}

int assay::runDriver(int argc, char **argv) {
  // libLLVM registers hundreds of flags that mean nothing here.
  cl::HideUnrelatedOptions(ArrayRef<const cl::OptionCategory *>());
  std::vector<std::unique_ptr<Command>> commands = createCommands();
  if (!cl::ParseCommandLineOptions(argc, argv, "finds miscompiles in MLIR\n",
                                   &llvm::errs()))
    return int(ExitStatus::BadInput);

  auto chosen = llvm::find_if(
      commands, [](const auto &command) { return command->isChosen(); });
  if (chosen == commands.end()) {
    llvm::WithColor::error() << "no command given; see 'mlir-assay --help'\n";
    return int(ExitStatus::BadInput);
  }

  std::unique_ptr<MLIRContext> context = createContext();
  Expected<ExitStatus> status = (*chosen)->run(*context);
  if (!status) {
    llvm::WithColor::error() << llvm::toString(status.takeError()) << "\n";
    return int(ExitStatus::BadInput);
  }
  return int(*status);
}
