//===- Markup.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Markup.h"

#include "support/JSON.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;

static bool isControl(char c) { return uint8_t(c) < ' '; }

std::string assay::replaceForbidden(StringRef text) {
  std::string valid = toJSONText(text), result;
  for (StringRef rest = valid; !rest.empty();) {
    if (rest.consume_front("\uFFFE") || rest.consume_front("\uFFFF")) {
      result += "\uFFFD";
      continue;
    }
    char c = rest.front();
    rest = rest.drop_front();
    if (isControl(c) && c != '\n' && c != '\t')
      result += "\uFFFD";
    else
      result += c;
  }
  return result;
}

std::string assay::escapeXML(StringRef text) {
  std::string result;
  llvm::raw_string_ostream os(result);
  llvm::printHTMLEscaped(replaceForbidden(text), os);
  return result;
}

std::string assay::escapeMarkdown(StringRef text) {
  std::string result;
  for (char c : toJSONText(text)) {
    if (StringRef("\\`*_[]<>&|~#!$@:").contains(c))
      result += '\\';
    result += isControl(c) ? ' ' : c;
  }
  return result;
}

bool assay::isWebLink(StringRef text) {
  return (text.starts_with("https://") || text.starts_with("http://")) &&
         llvm::all_of(text, [](char c) {
           return llvm::isAlnum(c) || StringRef("-._~:/?#@&=+%,").contains(c);
         });
}

std::string assay::formatCount(uint64_t count) {
  return llvm::formatv("{0:N}", count);
}

std::string assay::formatDuration(double seconds) {
  if (seconds >= 3600)
    return llvm::formatv("{0:F1} h", seconds / 3600);
  if (seconds >= 120)
    return llvm::formatv("{0:F1} min", seconds / 60);
  if (seconds >= 10)
    return llvm::formatv("{0:F0} s", seconds);
  return llvm::formatv("{0:F1} s", seconds);
}
