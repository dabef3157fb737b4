//===- Spelling.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Spelling.h"

std::string assay::suggestNearest(StringRef name, ArrayRef<std::string> known) {
  if (known.empty())
    return "";
  auto nearest = llvm::min_element(known, [&](StringRef a, StringRef b) {
    return std::pair(name.edit_distance(a), a) <
           std::pair(name.edit_distance(b), b);
  });
  if (name.edit_distance(*nearest) > std::max<size_t>(2, name.size() / 2))
    return "";
  return "; did you mean '" + *nearest + "'?";
}
