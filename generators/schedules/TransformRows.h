//===- TransformRows.h - The rows of upstream's transform ops -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_SCHEDULES_TRANSFORMROWS_H
#define ASSAY_GENERATORS_SCHEDULES_TRANSFORMROWS_H

#include "generators/pipelines/RowBuilder.h"

namespace assay {

/// These come after the rows of passes, which some of them refer to.
void addTilingRows(PassCatalog &catalog);
void addPaddingRows(PassCatalog &catalog);
void addStructuredTransformRows(PassCatalog &catalog);
void addOtherTransformRows(PassCatalog &catalog);
void addPatternSetRows(PassCatalog &catalog);

/// The author's duty, for an op that does as it is told if it has `attribute`,
/// or always if that is empty.
inline auto trustsAuthor(StringRef attribute, StringRef promise) {
  return [=](const TransformUse &use) -> Violation {
    if (!attribute.empty() && !use.transform->hasAttr(attribute))
      return std::nullopt;
    return ("only the author can know that " + promise).str();
  };
}

} // namespace assay

#endif // ASSAY_GENERATORS_SCHEDULES_TRANSFORMROWS_H
