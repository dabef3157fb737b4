//===- Nesting.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Nesting.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

/// Drops the rest of a string literal, which cannot span lines.
static StringRef skipString(StringRef text) {
  while (!text.empty() && text.front() != '\n' && !text.consume_front("\""))
    text = text.substr(text.front() == '\\' ? 2 : 1);
  return text;
}

Error assay::checkNesting(StringRef text, StringRef name, unsigned limit) {
  // Bytecode has no brackets to count.
  if (text.starts_with("ML\xefR"))
    return Error::success();

  unsigned depth = 0;
  // The parser also recurses for each sign of `- - -d0`.
  unsigned numSigns = 0;
  for (StringRef rest = text; !rest.empty();) {
    if (rest.starts_with("//")) {
      rest = rest.drop_until([](char c) { return c == '\n'; });
      continue;
    }
    if (rest.consume_front("->") || rest.consume_front(">=") ||
        rest.consume_front("<="))
      continue;
    char next = rest.front();
    rest = rest.drop_front();
    if (next == '"')
      rest = skipString(rest);
    else if (StringRef("{([<").contains(next))
      ++depth;
    else if (StringRef("})]>").contains(next) && depth > 0)
      --depth;
    if (!llvm::isSpace(next))
      numSigns = next == '-' ? numSigns + 1 : 0;
    if (depth + numSigns > limit)
      return makeError(name + ":" +
                       Twine(text.drop_back(rest.size()).count('\n') + 1) +
                       ": reached the nesting limit of " + Twine(limit));
  }
  return Error::success();
}
