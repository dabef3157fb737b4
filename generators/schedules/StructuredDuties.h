//===- StructuredDuties.h - When tiling and padding are legal -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_SCHEDULES_STRUCTUREDDUTIES_H
#define ASSAY_GENERATORS_SCHEDULES_STRUCTUREDDUTIES_H

#include "generators/pipelines/PassCatalog.h"

namespace assay {

/// The ops that can be tiled, as a row needs them.
inline constexpr llvm::StringLiteral tileable = "linalg tensor.pad";

bool hasLoops(Operation *op);
/// These are false for any but a structured op.
bool isOnTensors(Operation *op);
bool hasDynamicShape(Operation *op);

/// One loop of an op that can be tiled.
struct OpLoop {
  bool isReduction = false;
  /// The most trips that it can make, where that can be shown.
  std::optional<int64_t> bound;
  bool isStatic = false;
};

/// Empty for an op that cannot be tiled.
SmallVector<OpLoop> getLoops(Operation *op);
/// The dimensions that the vector sizes of `op` stand for.
SmallVector<OpLoop> getVectorizedLoops(Operation *op);

/// The value that leaves the first reduction of `op` alone; null if unknown.
mlir::TypedAttr getNeutralElement(Operation *op);

/// Authors' duties.
Violation findParallelReduction(const TransformUse &use);
Violation findTiledSoftmax(const TransformUse &use);
Violation findShortVectorSize(const TransformUse &use);
Violation findHarmfulPaddingValue(const TransformUse &use);

/// Unclear duties.
Violation findReorderedReduction(const TransformUse &use);
Violation findFusionAlongReduction(const TransformUse &use);
Violation findHarmfulZeroPadding(const TransformUse &use);
/// The duties of pad_tiling_interface, those for its padding values included.
Violation findUnpaddableSubscript(const TransformUse &use);

} // namespace assay

#endif // ASSAY_GENERATORS_SCHEDULES_STRUCTUREDDUTIES_H
