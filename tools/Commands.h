//===- Commands.h - The subcommands ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_COMMANDS_H
#define ASSAY_TOOLS_COMMANDS_H

#include "tools/Command.h"

namespace assay {

std::unique_ptr<Command> createAdoptCommand();
std::unique_ptr<Command> createCheckCommand();
std::unique_ptr<Command> createCompareCommand();
std::unique_ptr<Command> createFuzzCommand();
std::unique_ptr<Command> createGenCommand();
std::unique_ptr<Command> createReduceCommand();
std::unique_ptr<Command> createRunCommand();
std::unique_ptr<Command> createMergeCommand();
std::unique_ptr<Command> createMigrateCommand();
std::unique_ptr<Command> createReplayCommand();
std::unique_ptr<Command> createReportCommand();

} // namespace assay

#endif // ASSAY_TOOLS_COMMANDS_H
