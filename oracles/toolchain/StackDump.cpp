//===- StackDump.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/StackDump.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace assay;

/// Takes the result type, the parameters and all that follows off a function.
static StringRef getBareName(StringRef text) {
  constexpr StringRef anonymous = "(anonymous namespace)";
  size_t begin = 0, end = 0;
  for (unsigned depth = 0; end < text.size(); ++end) {
    char c = text[end];
    if (text.substr(end).starts_with(anonymous))
      end += anonymous.size() - 1;
    else if (c == '<' || c == '>')
      depth = c == '<' ? depth + 1 : depth - (depth > 0);
    else if (depth == 0 &&
             (c == '(' || text.substr(end).starts_with(" + ") ||
              text.substr(end).starts_with(" /") ||
              text.substr(end).starts_with(" (")) &&
             !text.substr(end + 1).starts_with(anonymous))
      break;
    else if (depth == 0 && c == ' ')
      begin = end + 1;
  }
  return text.slice(begin, end);
}

/// Returns an empty name for other lines, and for the C library's frames.
static std::string nameFrame(StringRef line) {
  // LLVM names the library first, and a symbolizer or a sanitizer the function.
  static const llvm::Regex frame(
      "^ *(#[0-9]+|[0-9]+ +([^ ]+)) +0x[0-9a-f]*([0-9a-f]{3})( in)? *(.*)$");
  SmallVector<StringRef> parts;
  if (!line.contains(" 0x") || !frame.match(line, &parts) ||
      line.contains("libc.so") || line.contains("libstdc++.so"))
    return "";
  StringRef library = parts[2], address = parts[3], rest = parts[5];
  if (StringRef name = getBareName(rest); !name.empty())
    return name.str();
  if (rest.consume_front("(") && rest.consume_back(")"))
    return llvm::sys::path::filename(rest).str();
  return (library + "+0x?" + address).str();
}

bool external::hasStackDump(StringRef errors) {
  return errors.starts_with("Stack dump") || errors.contains("\nStack dump");
}

std::vector<std::string> external::readFrames(StringRef errors) {
  std::vector<std::string> frames;
  bool isHandlerNext = false;
  for (StringRef line : llvm::split(errors, '\n')) {
    std::string name = nameFrame(line);
    if (name.empty() || std::exchange(isHandlerNext, false))
      continue;
    if (StringRef(name).contains("OpToOpPassAdaptor::run"))
      break;
    // All that these called is the way to the report.
    isHandlerNext = name == "llvm::sys::RunSignalHandlers";
    if (isHandlerNext || name == "llvm::report_fatal_error" ||
        name == "llvm::llvm_unreachable_internal")
      frames.clear();
    else
      frames.push_back(std::move(name));
  }
  return frames;
}

StringRef external::findLastWords(StringRef errors) {
  for (StringRef line : llvm::split(errors, '\n'))
    for (StringRef sign : {"LLVM ERROR: ", "Assertion `",
                           "UNREACHABLE executed", "ERROR: AddressSanitizer"})
      if (size_t start = line.find(sign); start != StringRef::npos)
        return line.substr(start);
  return "";
}
