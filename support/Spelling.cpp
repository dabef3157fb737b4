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
  return "; did you mean '" + *nearest + "'?";
}
