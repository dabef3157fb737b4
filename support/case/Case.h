//===- Case.h - A program and how to compile and run it -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_CASE_H
#define ASSAY_SUPPORT_CASE_CASE_H

#include "support/case/Pipeline.h"

namespace mlir {
class FallbackAsmResourceMap;
} // namespace mlir

namespace assay {

/// All that a verdict depends on, besides the program and its pipeline.
struct RunSettings {
  std::string entry = "main";
  /// Decides the order of tasks and of parallel iterations.
  uint64_t scheduleSeed = 0;
  /// Decides how the harness completes the lowering; 0 is the plainest route.
  uint64_t route = 0;
  /// Runs machine code at O3 rather than unoptimised.
  bool optimize = false;
  /// Runs machine code on MLIR's async runtime, with real threads.
  bool stockRuntime = false;
  /// The oracles that the case asks for, as --oracles takes them; empty for the
  /// default ones.
  std::string oracles;
  /// The length of a scalable vector, as a multiple of its least one.
  uint64_t vscale = 2;
  static constexpr uint64_t maxVScale = 16;
  /// The compiler under test knows no more of unregistered ops than we do.
  bool opaqueOps = false;
};

struct Case {
  OwningModule program;
  Pipeline pipeline;
  RunSettings settings;
  /// Where the case came from, for messages.
  std::string name;
  /// Whether its file states a pipeline as a resource, even an empty one.
  bool hasReproducer = false;
  /// The resources that belong to other tools, to be printed again.
  std::shared_ptr<mlir::FallbackAsmResourceMap> otherResources;

  Case clone() const {
    return {ModuleOp(program.get()).clone(),
            pipeline,
            settings,
            name,
            hasReproducer,
            otherResources};
  }
};

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_CASE_H
