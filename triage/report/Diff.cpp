//===- Diff.cpp -----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Diff.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static constexpr size_t maxTableSize = size_t(1) << 24;

static SmallVector<StringRef> splitLines(StringRef text) {
  SmallVector<StringRef> lines;
  text.split(lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return lines;
}

std::string assay::diffIR(StringRef before, StringRef after) {
  SmallVector<StringRef> old = splitLines(before), now = splitLines(after);
  // The length of the longest common subsequence of each pair of suffixes.
  size_t width = now.size() + 1;
  bool isSmall = (old.size() + 1) * width <= maxTableSize;
  std::vector<uint32_t> table(isSmall ? (old.size() + 1) * width : 0);
  auto common = [&](size_t i, size_t j) {
    return isSmall ? table[i * width + j] : 0;
  };
  for (size_t i = old.size(); isSmall && i--;)
    for (size_t j = now.size(); j--;)
      table[i * width + j] = old[i] == now[j]
                                 ? common(i + 1, j + 1) + 1
                                 : std::max(common(i + 1, j), common(i, j + 1));

  std::string text;
  for (size_t i = 0, j = 0; i < old.size() || j < now.size();) {
    if (i < old.size() && j < now.size() && old[i] == now[j]) {
      text += (" " + old[i++] + "\n").str();
      ++j;
    } else if (j == now.size() ||
               (i < old.size() && common(i + 1, j) >= common(i, j + 1))) {
      text += ("-" + old[i++] + "\n").str();
    } else {
      text += ("+" + now[j++] + "\n").str();
    }
  }
  return text;
}
