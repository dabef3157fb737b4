//===- Reduction.h - Ways to make a case smaller --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reduction only proposes edits. They need not keep the program valid, well
// defined or failing, and need not even make it smaller: the driver judges
// every candidate.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_REDUCTIONS_REDUCTION_H
#define ASSAY_REDUCER_REDUCTIONS_REDUCTION_H

#include "reducer/reductions/Editor.h"

namespace assay {

struct Reduction {
  enum class Stage {
    /// Removes much at once; the driver tries its edits in halving chunks.
    Coarse,
    /// Changes the structure of the case, one edit at a time.
    Fine,
    /// Makes the case easier to read, and seldom changes its signature.
    Polish,
  };

  StringRef name;
  StringRef summary;
  Stage stage;
  /// Offers the edits that start from `op`, without changing anything. Edits of
  /// the whole case start from the top module.
  void (*propose)(Operation *op, Editor &editor);
  /// Whether the code that an edit leaves dead goes with it.
  bool sweeps = true;
};

using Reductions = std::vector<Reduction>;

/// The driver tries the reductions of each stage in this order.
Reductions getBuiltinReductions();

void addShorteningReductions(Reductions &reductions);
void addPipelineReductions(Reductions &reductions);
void addScheduleReductions(Reductions &reductions);
void addErasingReductions(Reductions &reductions);
void addReplacingReductions(Reductions &reductions);
void addInliningReductions(Reductions &reductions);
void addInterfaceReductions(Reductions &reductions);
void addNormalizingReductions(Reductions &reductions);
void addAttributeReductions(Reductions &reductions);
void addTypeReductions(Reductions &reductions);

/// Erases unused values, symbols and blocks, and buffers that nothing reads.
/// Ops at the location `pin` stay, and so do the copies that edits make of
/// them.
void sweep(Editor &editor, mlir::LocationAttr pin = nullptr);

} // namespace assay

#endif // ASSAY_REDUCER_REDUCTIONS_REDUCTION_H
