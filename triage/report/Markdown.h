//===- Markdown.h - Any text as literal Markdown --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_MARKDOWN_H
#define ASSAY_TRIAGE_REPORT_MARKDOWN_H

#include "support/LLVM.h"

namespace assay::markdown {

/// More backticks than `text` has in a row, so that it cannot close them.
inline std::string getFence(StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

inline std::string code(StringRef text) {
  std::string line = text.str(), fence = getFence(text, 1);
  llvm::replace(line, '\n', ' ');
  llvm::replace(line, '\r', ' ');
  std::string padding = fence.size() > 1 ? " " : "";
  return fence + padding + line + padding + fence;
}

inline std::string block(StringRef language, StringRef text) {
  std::string fence = getFence(text, 3);
  return (fence + language + "\n" + text.rtrim() + "\n" + fence + "\n\n").str();
}

} // namespace assay::markdown

#endif // ASSAY_TRIAGE_REPORT_MARKDOWN_H
