//===- Releases.h - How other releases differ from ours -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A row of the table applies if the tool shows the difference, whatever version
// it claims: downstream compilers sit between releases.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_RELEASES_H
#define ASSAY_ORACLES_TOOLCHAIN_RELEASES_H

#include "oracles/toolchain/OptTool.h"
#include "support/case/PassContract.h"

namespace assay::external {

/// Translates between the linked MLIR and one tool. Each line of IR stays one
/// line.
class Translator {
public:
  explicit Translator(OptTool &tool);

  std::string toTheirs(StringRef text) const;
  std::string toOurs(StringRef text) const;
  /// The passes of the tool that do what `step` does here.
  Pipeline toTheirs(const PassStep &step) const;

  void adaptContract(const PassStep &step, PassContract &contract) const;

  /// Changes the last of `lines`, which holds `word`.
  struct Edit {
    StringRef word;
    std::function<void(MutableArrayRef<std::string> lines)> apply;
  };

private:
  const OptTool &tool;
  std::vector<Edit> outgoing, incoming;
};

} // namespace assay::external

namespace assay {

/// Whether one instance of this linked pass may run on many modules, and saves
/// much time by that.
bool isWorthReusing(const PassStep &step);

/// Gives the step that does to `module`, in our context with every dialect
/// loaded, what `step` does in mlir-opt, which loads dialects as it meets them.
PassStep imitateFreshContext(PassStep step, ModuleOp module);

} // namespace assay

#endif // ASSAY_ORACLES_TOOLCHAIN_RELEASES_H
