//===- OptJob.h - One run of an opt tool ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_OPTJOB_H
#define ASSAY_ORACLES_TOOLCHAIN_OPTJOB_H

#include "support/LLVM.h"

namespace assay::external {

struct OptJob {
  std::string input;
  /// As --pass-pipeline takes it.
  std::string pipeline = "builtin.module()";
  bool verifies = true;
  bool printsGeneric = false;
  /// Whether the same instances of the passes may serve later jobs.
  bool reusesPasses = false;

  auto fields() {
    return std::tie(input, pipeline, verifies, printsGeneric, reusesPasses);
  }
};

/// The pass of ServerPlugin.cpp, which answers each OptJob with a ServerReply.
inline constexpr llvm::StringLiteral serverPass = "assay-serve";

struct ServerReply {
  enum class Kind { Changed, Unchanged, Failed, NeedsOwnProcess };

  Kind kind = Kind::NeedsOwnProcess;
  /// Empty unless the IR has changed.
  std::string output;

  auto fields() { return std::tie(kind, output); }
};

} // namespace assay::external

#endif // ASSAY_ORACLES_TOOLCHAIN_OPTJOB_H
