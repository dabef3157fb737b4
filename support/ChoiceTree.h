//===- ChoiceTree.h - Choices, grouped by statement -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CHOICETREE_H
#define ASSAY_SUPPORT_CHOICETREE_H

#include "support/LLVM.h"

#include <vector>

namespace assay {

/// The bytes behind one group of choices, such as a statement or a pass, and
/// the groups within it. A group that reads more or fewer bytes leaves the
/// others as they are, so a small change to the tree is a small change to the
/// case.
struct ChoiceTree {
  std::vector<uint8_t> bytes;
  std::vector<ChoiceTree> children;

  /// Any bytes are a tree; those without group marks have no children.
  static ChoiceTree decode(ArrayRef<uint8_t> encoded);
  std::vector<uint8_t> encode() const;
};

} // namespace assay

#endif // ASSAY_SUPPORT_CHOICETREE_H
