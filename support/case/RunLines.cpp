//===- RunLines.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/RunLines.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

using namespace assay;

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

/// Follows the test's text through pipes and temporary files.
class RunLineParser {
public:
  Error parse(const Directive &directive);
  std::vector<RunCommand> takeCommands();

private:
  Expected<std::string> substitute(std::string text) const;
  Error parseTool(ArrayRef<Word> words, std::optional<RunCommand> &stream);
  void finish(std::optional<RunCommand> &stream);

  llvm::StringMap<std::string> substitutions;
  /// What has been done to the text in each file.
  llvm::StringMap<RunCommand> files{{"%s", RunCommand()}};
  std::vector<RunCommand> commands;
  unsigned line = 0;
};
} // namespace

static std::vector<Directive> findDirectives(StringRef text) {
  std::vector<Directive> directives;
  bool continues = false;
  unsigned number = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    ++number;
    if (line = line.trim(); !line.starts_with("//"))
      continue;
    auto [keyword, rest] = line.ltrim("/ \t").split(':');
    if (keyword != "RUN" && keyword != "DEFINE" && keyword != "REDEFINE")
      continue;
    if (!continues)
      directives.push_back({keyword, "", number});
    rest = rest.trim();
    continues = rest.consume_back("\\");
    directives.back().text += rest;
    // Unlike a shell, lit parts continued lines by a space.
    directives.back().text += ' ';
  }
  return directives;
}

static Expected<std::vector<Word>> splitWords(StringRef text) {
  constexpr StringRef operators = "|&;<>";
  std::vector<Word> words;
  while (!(text = text.ltrim()).empty() && !text.starts_with("#")) {
    Word &word = words.emplace_back();
    word.isOperator = operators.contains(text[0]) || text.starts_with("2>");
    if (word.isOperator) {
      word.text = text.substr(0, text.find_first_not_of(operators, 1)).str();
      text = text.drop_front(word.text.size());
      continue;
    }
    char quote = 0;
    for (; !text.empty(); text = text.drop_front()) {
      char c = text[0];
      if (!quote && (llvm::isSpace(c) || operators.contains(c)))
        break;
      if (c == '\\' && quote != '\'' && text.size() > 1) {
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

static bool isOptTool(StringRef word) {
  static const llvm::Regex name("[-_]opt(-[0-9]+|\\.exe)?}?$");
  return name.match(word);
}

/// Whether a flag of mlir-opt is an option of the tool, and so no pass.
static bool isToolOption(StringRef flag) {
  static const llvm::Regex name(
      "^(mlir-.*|debug.*|log-.*|remark.*|emit-bytecode.*|verify-.*|dump-.*|"
      "load-.*-plugin|.*-split-marker|allow-unregistered-dialect|color|"
      "elide-resource-data-from-bytecode|irdl-file|no-implicit-module|o|"
      "profile-actions-to|run-reproducer|show-dialects|split-input-file|stats|"
      "disable-verifier-on-parsing|print-pipeline-passes)$");
  return name.match(flag);
}

static bool takesNextWord(StringRef flag) {
  static const llvm::Regex name(
      "^(o|p|pass-pipeline|e|load-.*-plugin|debug-only|irdl-file|log-.*-to|"
      "mlir-elide-.*-if-larger|mlir-print-ir-(before|after)|"
      "mlir-generate-reproducer|mlir-pass-pipeline-crash-reproducer)$");
  return name.match(flag);
}

static Error addFlag(StringRef flag, StringRef value, RunCommand &command) {
  command.splitsInput |= flag == "split-input-file";
  if (flag == "pass-pipeline" || flag == "p") {
    Expected<Pipeline> steps = parsePipeline(value);
    if (!steps)
      return steps.takeError();
    llvm::append_range(command.pipeline, *steps);
  } else if (!isToolOption(flag)) {
    value = value.trim();
    if (value.starts_with("{") && value.ends_with("}"))
      value = value.drop_front().drop_back();
    PassStep step{flag.str(), value.trim().str(), {}};
    // Pipelines travel as text.
    if (llvm::expectedToOptional(parsePipeline(printPipeline(step))) !=
        Pipeline{step})
      return makeError("'" + step.str() + "' is no pass with its options");
    command.pipeline.push_back(std::move(step));
  }
  return Error::success();
}

namespace {
/// One program's words, sorted by their roles.
struct Invocation {
  explicit Invocation(ArrayRef<Word> words);

  StringRef tool, input, output;
  SmallVector<std::pair<StringRef, StringRef>> flags;
};
} // namespace

Invocation::Invocation(ArrayRef<Word> words) {
  for (size_t i = 0; i < words.size(); ++i) {
    StringRef word = words[i].text;
    auto takeNext = [&]() -> StringRef {
      return i + 1 < words.size() ? StringRef(words[++i].text) : "";
    };
    if (words[i].isOperator) {
      StringRef file = takeNext();
      input = word == "<" ? file : input;
      output = word == ">" ? file : output;
    } else if (tool.empty()) {
      if (word != "env" && !word.contains('='))
        tool = word;
    } else if (word.starts_with("-") && word != "-") {
      auto [flag, value] = word.ltrim('-').split('=');
      if (!word.contains('=') && takesNextWord(flag))
        value = takeNext();
      if (flag == "o" && value != "-")
        output = value;
      flags.emplace_back(flag, value);
    } else if (word != "-" && input.empty()) {
      input = word;
    }
  }
}

/// `stream` is what the pipe holds, before and after, if that is the test's
/// text.
Error RunLineParser::parseTool(ArrayRef<Word> words,
                               std::optional<RunCommand> &stream) {
  Invocation call(words);
  bool isOpt = isOptTool(call.tool);
  bool isRunner = call.tool.contains("-runner");
  if (!isOpt && !isRunner && call.tool != "cat") {
    finish(stream);
    return Error::success();
  }
  if (!call.input.empty()) {
    finish(stream);
    if (auto file = files.find(call.input); file != files.end())
      stream = file->second;
  }
  if (!stream)
    return Error::success();
  if (isOpt && !stream->line)
    stream->line = line;
  for (auto [flag, value] : call.flags) {
    if (isRunner && flag == "e")
      stream->entry = value.str();
    if (isOpt)
      if (Error error = addFlag(flag, value, *stream))
        return error;
  }
  if (!isRunner && !call.output.empty())
    files[call.output] = *stream;
  if (isRunner || !call.output.empty())
    finish(stream);
  return Error::success();
}

void RunLineParser::finish(std::optional<RunCommand> &stream) {
  if (stream && (stream->line || !stream->entry.empty()))
    commands.push_back(std::move(*stream));
  stream.reset();
}

Expected<std::string> RunLineParser::substitute(std::string text) const {
  constexpr unsigned maxSubstitutions = 1000;
  unsigned count = 0;
  for (size_t at = 0; (at = text.find("%{", at)) != std::string::npos;) {
    size_t size = text.find('}', at) - at + 1;
    auto found = substitutions.find(text.substr(at, size));
    if (found == substitutions.end())
      ++at;
    else if (++count > maxSubstitutions)
      return makeError("'" + found->first() + "' is defined by itself");
    else
      text.replace(at, size, found->second);
  }
  return text;
}

Error RunLineParser::parse(const Directive &directive) {
  line = directive.line;
  if (directive.keyword != "RUN") {
    auto [name, value] = StringRef(directive.text).split('=');
    substitutions[name.trim()] = value.trim().str();
    return Error::success();
  }
  std::string text;
  std::vector<Word> words;
  if (Error error = substitute(directive.text).moveInto(text))
    return error;
  if (Error error = splitWords(text).moveInto(words))
    return error;

  std::optional<RunCommand> stream;
  for (ArrayRef<Word> rest = words; !rest.empty();) {
    ArrayRef<Word> tool = rest.take_until([](const Word &word) {
      return word.isOperator &&
             StringRef(word.text).find_first_of("<>") == StringRef::npos;
    });
    if (Error error = parseTool(tool, stream))
      return error;
    rest = rest.drop_front(tool.size());
    if (rest.empty() || !llvm::is_contained({"|", "|&"}, rest[0].text))
      finish(stream);
    rest = rest.drop_front(!rest.empty());
  }
  finish(stream);
  return Error::success();
}

std::vector<RunCommand> RunLineParser::takeCommands() {
  // The harness completes the lowering itself, and release builds lack this.
  for (RunCommand &command : commands)
    command.pipeline.erase(llvm::find_if(command.pipeline,
                                         [](const PassStep &step) {
                                           return step.name ==
                                                  "test-lower-to-llvm";
                                         }),
                           command.pipeline.end());

  // A command adds nothing if another starts with the same passes.
  auto subsumes = [](const RunCommand &longer, const RunCommand &shorter) {
    return (shorter.entry.empty() || shorter.entry == longer.entry) &&
           longer.pipeline.size() >= shorter.pipeline.size() &&
           llvm::equal(
               shorter.pipeline,
               ArrayRef(longer.pipeline).take_front(shorter.pipeline.size()));
  };
  std::vector<RunCommand> kept;
  for (RunCommand &command : commands) {
    if (llvm::any_of(kept, [&](const RunCommand &earlier) {
          return subsumes(earlier, command);
        }))
      continue;
    llvm::erase_if(kept, [&](const RunCommand &earlier) {
      return subsumes(command, earlier);
    });
    kept.push_back(std::move(command));
  }
  return kept;
}

Expected<std::vector<RunCommand>> assay::parseRunLines(StringRef text) {
  RunLineParser parser;
  for (const Directive &directive : findDirectives(text))
    if (Error error = parser.parse(directive))
      return makeError("in the RUN command at line " + Twine(directive.line) +
                       ": " + llvm::toString(std::move(error)));
  return parser.takeCommands();
}
