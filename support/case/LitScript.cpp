//===- LitScript.cpp - The commands of a lit test -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/LitScript.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

using namespace assay;

static constexpr size_t maxConditions = 8;
static constexpr unsigned maxSubstitutions = 1000;

namespace {
/// A RUN, DEFINE or REDEFINE line, joined with its continuations.
struct Directive {
  StringRef keyword;
  std::string text;
  unsigned line;
};

struct Word {
  std::string text;
  /// An unquoted `|`, `&&`, `>` or the like.
  bool isOperator = false;
};

/// Expands the substitutions of a script for one outcome of its conditions.
class Expander {
public:
  /// Bit N of `outcomes` decides the Nth of `conditions`, to which new ones are
  /// added.
  Expander(std::vector<std::string> &conditions, unsigned outcomes)
      : conditions(conditions), outcomes(outcomes) {}

  void define(StringRef definition);
  Expected<std::string> expand(std::string text);

private:
  Error expandLastIf(std::string &text);

  std::vector<std::string> &conditions;
  unsigned outcomes;
  llvm::StringMap<std::string> definitions;
};
} // namespace

static std::vector<Directive> findDirectives(StringRef text) {
  static const llvm::Regex keyword("(RUN|REDEFINE|DEFINE):(.*)");
  std::vector<Directive> directives;
  bool continues = false;
  unsigned number = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    ++number;
    if (line.ltrim("/#; \t").rtrim() == "END.")
      break;
    SmallVector<StringRef> groups;
    if ((!line.contains("RUN:") && !line.contains("DEFINE:")) ||
        !keyword.match(line, &groups))
      continue;
    if (!continues)
      directives.push_back({groups[1], "", number});
    StringRef rest = groups[2].trim();
    continues = rest.consume_back("\\");
    // Unlike a shell, lit parts continued lines by a space.
    directives.back().text += (rest + " ").str();
  }
  return directives;
}

void Expander::define(StringRef definition) {
  auto [name, value] = definition.split('=');
  definitions[name.trim()] = value.trim().str();
}

/// The last `%if` of a text holds no other one.
Error Expander::expandLastIf(std::string &text) {
  static const llvm::Regex form("^%if ([^%]*)%\\{");
  size_t start = text.rfind("%if ");
  StringRef rest = StringRef(text).substr(start);
  SmallVector<StringRef> groups;
  if (!form.match(rest, &groups) || !rest.contains("%}"))
    return makeError("'%if' lacks its '%{' or its '%}'");
  StringRef whenTrue, whenFalse;
  std::tie(whenTrue, rest) = rest.drop_front(groups[0].size()).split("%}");
  if (StringRef other = rest.ltrim(); other.consume_front("%else")) {
    other = other.ltrim();
    if (!other.consume_front("%{") || !other.contains("%}"))
      return makeError("'%else' lacks its '%{' or its '%}'");
    std::tie(whenFalse, rest) = other.split("%}");
  }

  size_t index = llvm::find(conditions, groups[1].trim()) - conditions.begin();
  if (index == maxConditions)
    return makeError("the test has more than " + Twine(maxConditions) +
                     " '%if' conditions");
  if (index == conditions.size())
    conditions.push_back(groups[1].trim().str());
  bool holds = (outcomes >> index & 1) == 0;
  text = (text.substr(0, start) + (holds ? whenTrue : whenFalse) + rest).str();
  return Error::success();
}

/// Gives each path one spelling, and `%%` its meaning.
static std::string unifyPaths(StringRef text) {
  static const llvm::Regex path(
      "^%([/:]?([sSpt])|\\{/?([sSpt]):(real|regex_replacement)\\})");
  std::string result;
  while (!text.empty()) {
    SmallVector<StringRef> groups;
    if (text.consume_front("%%")) {
      result += '%';
    } else if (text[0] == '%' && path.match(text, &groups)) {
      char letter = groups[groups[2].empty() ? 3 : 2].front();
      result += {'%', letter == 'p' ? 'S' : letter};
      text = text.drop_front(groups[0].size());
    } else {
      result += text[0];
      text = text.drop_front();
    }
  }
  return result;
}

Expected<std::string> Expander::expand(std::string text) {
  unsigned count = 0;
  for (size_t at = 0; (at = text.find("%{", at)) != std::string::npos;) {
    size_t size = text.find('}', at) - at + 1;
    auto found = definitions.find(StringRef(text).substr(at, size));
    if (found == definitions.end())
      ++at;
    else if (++count > maxSubstitutions)
      return makeError("'" + found->first() + "' is defined by itself");
    else
      text.replace(at, size, found->second);
  }
  while (StringRef(text).contains("%if "))
    if (Error error = expandLastIf(text))
      return error;
  return unifyPaths(text);
}

static Expected<std::vector<Word>> splitWords(StringRef text) {
  static const llvm::Regex shellOperator(
      "^([0-9]?(>>|>&|>|<)|&>>?|&&|\\|\\||\\|&|[|&;()])");
  constexpr StringRef operatorCharacters = "|&;<>";
  std::vector<Word> words;
  while (!(text = text.ltrim()).empty() && !text.starts_with("#")) {
    Word &word = words.emplace_back();
    if (SmallVector<StringRef> groups; shellOperator.match(text, &groups)) {
      word = {groups[0].str(), /*isOperator=*/true};
      text = text.drop_front(word.text.size());
      continue;
    }
    char quote = 0;
    // lit's own shell takes the parentheses of a pipeline without quotes.
    unsigned depth = 0;
    for (; !text.empty(); text = text.drop_front()) {
      char c = text[0];
      if (!quote && (llvm::isSpace(c) || operatorCharacters.contains(c) ||
                     (c == ')' && depth == 0)))
        break;
      if (!quote)
        depth += (c == '(') - (c == ')');
      if (c == '\\' && text.size() > 1 &&
          (!quote || (quote == '"' && StringRef("\"\\").contains(text[1])))) {
        text = text.drop_front();
        word.text += text[0];
      } else if (quote ? c == quote : c == '"' || c == '\'') {
        quote = quote ? 0 : c;
      } else {
        word.text += c;
      }
    }
    if (quote)
      return makeError("a quote is not closed");
  }
  return words;
}

static void addPipelines(ArrayRef<Word> words, unsigned line,
                         LitScript &script) {
  script.push_back({{{}}, line});
  for (size_t i = 0; i < words.size(); ++i) {
    StringRef word = words[i].text;
    ShellCommand &command = script.back().commands.back();
    if (!words[i].isOperator) {
      command.words.push_back(word.str());
    } else if (word == "|" || word == "|&") {
      script.back().commands.emplace_back();
    } else if (word.find_first_of("<>") != StringRef::npos) {
      std::string file = i + 1 < words.size() ? words[++i].text : "";
      if (word.ends_with("<")) {
        command.input = file;
      } else if (!word.starts_with("2") && !word.ends_with("&")) {
        command.output = file;
        command.appends = word.ends_with(">>");
      }
    } else if (word != "(" && word != ")") {
      script.push_back({{{}}, line});
    }
  }
}

std::vector<LitScript> assay::readLitScripts(StringRef text) {
  std::vector<Directive> directives = findDirectives(text);
  std::vector<std::string> conditions;
  std::vector<LitScript> scripts;
  for (unsigned outcomes = 0; outcomes < 1U << conditions.size(); ++outcomes) {
    Expander expander(conditions, outcomes);
    LitScript &script = scripts.emplace_back();
    for (const Directive &directive : directives) {
      if (directive.keyword != "RUN") {
        expander.define(directive.text);
        continue;
      }
      Expected<std::string> line = expander.expand(directive.text);
      Expected<std::vector<Word>> words =
          line ? splitWords(*line) : line.takeError();
      if (words)
        addPipelines(*words, directive.line, script);
      else
        script.push_back(
            {{}, directive.line, llvm::toString(words.takeError())});
    }
  }
  return scripts;
}
