//===- Pipeline.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/Pipeline.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static constexpr llvm::StringLiteral topAnchor = "builtin.module";
static constexpr size_t maxAnchorDepth = 64;

/// Returns the position of the first of `stops` that is outside quotes and
/// braces, or the size of `text`.
static size_t findUnnested(StringRef text, StringRef stops) {
  unsigned depth = 0;
  char quote = 0;
  for (auto [position, c] : llvm::enumerate(text)) {
    if (quote)
      quote = c == quote ? 0 : quote;
    else if (depth == 0 && stops.contains(c))
      return position;
    else if (c == '"' || c == '\'')
      quote = c;
    else if (c == '{')
      ++depth;
    else if (c == '}' && depth > 0)
      --depth;
  }
  return text.size();
}

SmallVector<StringRef> PassStep::splitOptions() const {
  SmallVector<StringRef> items;
  for (StringRef rest = StringRef(options).trim(); !rest.empty();) {
    items.push_back(rest.take_front(findUnnested(rest, " \t\r\n")));
    rest = rest.drop_front(items.back().size()).ltrim();
  }
  return items;
}

std::optional<StringRef> PassStep::getOption(StringRef key) const {
  std::optional<StringRef> value;
  for (StringRef item : splitOptions())
    if (item.split('=').first == key)
      value = item.contains('=') ? item.split('=').second : "true";
  return value;
}

bool PassStep::isEnabled(StringRef key, bool byDefault) const {
  std::optional<StringRef> value = getOption(key);
  return value ? *value != "0" && !value->equals_insensitive("false")
               : byDefault;
}

std::string PassStep::str() const {
  std::string text;
  for (const std::string &anchor : anchors)
    text += anchor + "(";
  text += options.empty() ? name : name + "{" + options + "}";
  return text.append(anchors.size(), ')');
}

Expected<Pipeline> assay::parsePipeline(StringRef text) {
  StringRef rest = text.trim();
  auto fail = [&](const Twine &problem) {
    return makeError("in pipeline '" + text + "', column " +
                     Twine(rest.data() - text.data() + 1) + ": " + problem);
  };

  Pipeline pipeline;
  std::vector<std::string> anchors;
  while (!rest.empty()) {
    StringRef name = rest.take_until([](char c) {
      return llvm::isSpace(c) || StringRef("(){},").contains(c);
    });
    rest = rest.drop_front(name.size()).ltrim();
    if (!name.empty() && rest.consume_front("(")) {
      if (anchors.size() == maxAnchorDepth)
        return fail("nested too deeply");
      anchors.push_back(name.str());
      rest = rest.ltrim();
      continue;
    }
    if (!name.empty()) {
      PassStep step{name.str(), "", anchors};
      if (rest.consume_front("{")) {
        size_t end = findUnnested(rest, "}");
        if (end == rest.size())
          return fail("the options of '" + name + "' lack their '}'");
        step.options = rest.take_front(end).trim().str();
        rest = rest.drop_front(end + 1).ltrim();
      }
      if (!anchors.empty() && (anchors[0] == topAnchor || anchors[0] == "any"))
        step.anchors.erase(step.anchors.begin());
      pipeline.push_back(std::move(step));
    } else if (!rest.starts_with(")")) {
      return fail("expected a pass name");
    }
    for (; rest.starts_with(")"); rest = rest.drop_front().ltrim()) {
      if (anchors.empty())
        return fail("unbalanced ')'");
      anchors.pop_back();
    }
    if (!rest.empty() && !rest.consume_front(","))
      return fail("expected ',' between passes");
    rest = rest.ltrim();
  }
  if (!anchors.empty())
    return fail("'" + anchors.back() + "(' lacks its ')'");
  return pipeline;
}

std::string assay::printPipeline(ArrayRef<PassStep> pipeline) {
  auto steps = llvm::map_range(pipeline,
                               [](const PassStep &step) { return step.str(); });
  return (topAnchor + "(" + llvm::join(steps, ",") + ")").str();
}
