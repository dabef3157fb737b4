//===- JSON.cpp -----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/JSON.h"

#include "support/Files.h"

#include "llvm/Support/FormatVariadic.h"

using namespace assay;

std::string assay::printJSON(const json::Value &value) {
  return llvm::formatv("{0}", value);
}

std::string assay::printPrettyJSON(const json::Value &value) {
  return llvm::formatv("{0:2}\n", value);
}

/// The parser recurses, and our files nest three deep.
static bool isNestedTooDeeply(StringRef text) {
  constexpr int maxDepth = 100;
  int depth = 0;
  bool inString = false;
  for (size_t i = 0; i < text.size() && depth <= maxDepth; ++i) {
    char c = text[i];
    if (c == '"')
      inString = !inString;
    else if (inString)
      i += c == '\\';
    else
      depth += (c == '[' || c == '{') - (c == ']' || c == '}');
  }
  return depth > maxDepth;
}

static bool hasHugeNumber(const json::Value &value) {
  if (const json::Array *array = value.getAsArray())
    return llvm::any_of(*array, hasHugeNumber);
  if (const json::Object *object = value.getAsObject())
    return llvm::any_of(llvm::make_second_range(*object), hasHugeNumber);
  return !(std::abs(value.getAsNumber().value_or(0)) <= maxJSONNumber);
}

Expected<json::Value> assay::readJSONFile(const Twine &path) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  if (isNestedTooDeeply(*text))
    return makeError("'" + path + "' is damaged: nested too deeply");
  Expected<json::Value> value = json::parse(*text);
  if (!value)
    return makeError("'" + path +
                     "' is damaged: " + llvm::toString(value.takeError()));
  if (hasHugeNumber(*value))
    return makeError("'" + path + "' is damaged: a number is too large");
  return value;
}
