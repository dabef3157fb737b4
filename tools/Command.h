//===- Command.h - One subcommand of mlir-assay ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_COMMAND_H
#define ASSAY_TOOLS_COMMAND_H

#include "support/LLVM.h"

#include "llvm/Support/CommandLine.h"

namespace assay {

enum class ExitStatus {
  Clean = 0,
  Finding = 1,
  BadInput = 2,
  Inconclusive = 3,
};

/// Reads a time such as 90, 90s, 10m or 1.5h as seconds.
struct DurationParser : llvm::cl::parser<double> {
  using parser::parser;

  bool parse(llvm::cl::Option &flag, StringRef, StringRef text,
             double &seconds) {
    StringRef number = text;
    double unit = number.consume_back("h")   ? 3600
                  : number.consume_back("m") ? 60
                                             : (number.consume_back("s"), 1);
    if (number.getAsDouble(seconds))
      return flag.error("'" + text + "' is no time such as 90, 10m or 2h");
    seconds *= unit;
    return false;
  }
};
using DurationFlag = llvm::cl::opt<double, false, DurationParser>;

/// A command holds its flags as members, each with `cl::sub(subCommand)`.
class Command {
public:
  Command(StringRef name, StringRef description)
      : subCommand(name, description) {}
  virtual ~Command() = default;

  bool isChosen() const { return bool(subCommand); }

  /// An error is printed, and ends the program as ExitStatus::BadInput.
  virtual Expected<ExitStatus> run(MLIRContext &context) = 0;

protected:
  llvm::cl::SubCommand subCommand;
};

} // namespace assay

#endif // ASSAY_TOOLS_COMMAND_H
