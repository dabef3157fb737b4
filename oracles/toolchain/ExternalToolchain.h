//===- ExternalToolchain.h - Another mlir-opt under test ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_EXTERNALTOOLCHAIN_H
#define ASSAY_ORACLES_TOOLCHAIN_EXTERNALTOOLCHAIN_H

#include "oracles/toolchain/Toolchain.h"

namespace assay {

/// Runs each pass in another process. Modules and steps keep the spellings of
/// the linked MLIR, and are translated on their way there and back.
class ExternalToolchain : public Toolchain {
public:
  /// `command` is the tool's path and its fixed flags. The harness's own passes
  /// run on `linked`.
  static Expected<std::unique_ptr<ExternalToolchain>>
  create(std::vector<std::string> command, std::unique_ptr<Toolchain> linked,
         double hangSeconds);

  /// The major version; 0 if the tool does not say.
  virtual unsigned getRelease() const = 0;

  /// The text that the tool would be given for `module`.
  virtual std::string print(ModuleOp module) = 0;

  /// Nothing if `module` survives the way to the tool and back. Otherwise the
  /// op that the tool rejects, or null if it is no particular one.
  virtual std::optional<Operation *> findRejectedOp(ModuleOp module) = 0;
};

} // namespace assay

#endif // ASSAY_ORACLES_TOOLCHAIN_EXTERNALTOOLCHAIN_H
