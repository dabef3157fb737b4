//===- NewerSyntax.cpp - What later releases of MLIR print ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/NewerSyntax.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace assay;

/// The builtin type `token` was `!llvm.token`.
static std::string respellTokens(StringRef line) {
  // A string is matched only to be stepped over.
  static const llvm::Regex pattern(
      "\"([^\"\\\\]|\\\\.)*\"|(: |-> |[(,] ?)(token)($|[,)]| [^=]| $)");
  std::string result;
  for (SmallVector<StringRef> groups; pattern.match(line, &groups);) {
    bool isType = !groups[3].empty();
    size_t size = (isType ? groups[3].begin() : groups[0].end()) - line.begin();
    result += (line.take_front(size) + (isType ? "!llvm.token" : "")).str();
    line = line.drop_front(size + groups[3].size());
  }
  return result + line.str();
}

/// `arith.subui_extended` gives a difference and its borrow.
static std::string expandExtendedSubtraction(StringRef line, size_t number) {
  static const llvm::Regex custom(
      "^( *%[^=]+)= arith\\.subui_extended (%[^,]+, %[^ ]+) : "
      "([^ ,]+), ([^ ]+)(.*)");
  static const llvm::Regex generic(
      "^( *%[^=]+)= \"arith\\.subui_extended\"\\(([^)]+)\\) : .* -> "
      "\\(([^ ,]+), ([^ )]+)\\)(.*)");
  SmallVector<StringRef> groups;
  if (!custom.match(line, &groups) && !generic.match(line, &groups))
    return line.str();
  // The results keep their names, which may be one name for both.
  auto [first, second] = groups[1].split(',');
  std::string difference = llvm::formatv("%difference_{0}", number);
  std::string borrow = llvm::formatv("%borrow_{0}", number);
  std::string text = llvm::formatv(
      "{0} = arith.subi {2} : {3} {1} = arith.cmpi ult, {2} : {3}",
      second.empty() ? StringRef(difference) : first,
      second.empty() ? StringRef(borrow) : second.trim(), groups[2], groups[3]);
  if (second.empty())
    text += llvm::formatv(" {0}= builtin.unrealized_conversion_cast {1}, {2} : "
                          "{3}, {4} to {3}, {4}",
                          first, difference, borrow, groups[3], groups[4]);
  return text + groups[5].str();
}

std::string assay::translateNewerSyntax(StringRef text) {
  if (!text.contains("token") && !text.contains("subui_extended"))
    return text.str();
  std::vector<std::string> lines;
  for (StringRef line : llvm::split(text, '\n')) {
    lines.push_back(line.contains("token") ? respellTokens(line) : line.str());
    if (line.contains("subui_extended"))
      lines.back() = expandExtendedSubtraction(lines.back(), lines.size());
  }
  return llvm::join(lines, "\n");
}
