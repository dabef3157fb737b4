//===- JSON.h - Small helpers around llvm::json ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_JSON_H
#define ASSAY_SUPPORT_JSON_H

#include "support/LLVM.h"

#include "llvm/Support/JSON.h"

namespace assay {

namespace json = llvm::json;

/// One line.
std::string printJSON(const json::Value &value);
/// Indented, with a final newline.
std::string printPrettyJSON(const json::Value &value);

/// Users' text need not be UTF-8, but JSON's must.
inline std::string toJSONText(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

/// No number in a file of ours is larger, so that their sums stay finite.
inline constexpr double maxJSONNumber = 0x1p64;

/// To the nearest 1/1024, which prints in few digits, and always reads back.
inline double roundSeconds(double seconds) {
  return std::round(std::clamp(seconds, 0.0, maxJSONNumber) * 1024) / 1024;
}

template <typename T>
json::Object toJSONObject(const std::map<std::string, T> &map) {
  json::Object object;
  for (const auto &[key, value] : map)
    object[key] = value;
  return object;
}

/// The errors of these three name the file.
Expected<json::Value> readJSONFile(const Twine &path);

template <typename T>
Error convertJSONFile(const json::Value &value, T &result, const Twine &path) {
  json::Path::Root root;
  if (fromJSON(value, result, root))
    return Error::success();
  return makeError("'" + path +
                   "' is damaged: " + llvm::toString(root.getError()));
}

template <typename T>
Error readJSONFile(const Twine &path, T &result) {
  Expected<json::Value> value = readJSONFile(path);
  return value ? convertJSONFile(*value, result, path) : value.takeError();
}

/// Parses what another of our own processes has printed.
template <typename T>
T parseOwnJSON(StringRef text) {
  Expected<T> value = json::parse<T>(text);
  if (!value)
    llvm::report_fatal_error(value.takeError());
  return std::move(*value);
}

} // namespace assay

#endif // ASSAY_SUPPORT_JSON_H
