//===- Pipeline.h - Pass pipelines as lists of steps ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_PIPELINE_H
#define ASSAY_SUPPORT_CASE_PIPELINE_H

#include "support/LLVM.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// One pass of a pipeline, such as `func.func(affine-loop-tile{tile-size=4})`.
struct PassStep {
  /// The pass's flag name.
  std::string name;
  /// The text between the braces.
  std::string options;
  /// The ops that the pass is nested under, outermost first, the top module
  /// aside.
  std::vector<std::string> anchors;

  /// Splits the options into `key=value` and bare `key` items.
  SmallVector<StringRef> splitOptions() const;
  /// The value given for `key`: "true" for a bare key, nothing if it is absent.
  std::optional<StringRef> getOption(StringRef key) const;
  /// Whether the boolean option `key` is on.
  bool isEnabled(StringRef key, bool byDefault = false) const;

  /// The step in pipeline syntax, without the top module.
  std::string str() const;

  bool operator==(const PassStep &other) const {
    return name == other.name && options == other.options &&
           anchors == other.anchors;
  }
};

using Pipeline = std::vector<PassStep>;

/// Parses MLIR's pipeline syntax, with or without `builtin.module(...)` around
/// it. Whether the passes exist is for a toolchain to say.
Expected<Pipeline> parsePipeline(StringRef text);

/// Prints what `mlir-opt --pass-pipeline=` takes.
std::string printPipeline(ArrayRef<PassStep> pipeline);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_PIPELINE_H
