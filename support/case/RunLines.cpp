//===- RunLines.cpp - The passes that a lit test runs ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No shell runs a RUN line. The test's text is followed through pipes and files
// instead, and each opt tool that it reaches adds its passes. A tool that we
// cannot see into is an obstacle if it may run passes itself, or if what it
// writes reaches an opt tool.
//
//===----------------------------------------------------------------------===//

#include "support/case/RunLines.h"

#include "support/Files.h"
#include "support/case/LitScript.h"

#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace assay;
namespace cl = llvm::cl;
namespace path = llvm::sys::path;

namespace {
/// What a pipe or a file holds: the test's text, and what was done to it.
/// Nothing if it does not come from the test.
using Stream = std::optional<RunCommand>;

/// One program's words, sorted by their roles.
struct Invocation {
  explicit Invocation(const ShellCommand &command);

  /// Without its folder, and without wrappers such as `env` and `timeout`.
  StringRef tool;
  /// It runs under `not`.
  bool mustFail = false;
  SmallVector<StringRef> files;
  SmallVector<std::pair<StringRef, StringRef>> flags;
  StringRef output;
};

class Follower {
public:
  Follower(StringRef testPath, std::vector<RunCommand> &commands)
      : testName(path::filename(testPath)),
        testFolder(path::parent_path(makeAbsolute(testPath))),
        commands(commands) {}

  void follow(const ShellPipeline &pipeline);

  /// The line of a command that the test expects to fail, if there is one.
  unsigned failingLine = 0;

private:
  Stream follow(const ShellCommand &command, Stream input);
  Stream followOpt(const Invocation &call, Stream input);
  Error addFlag(StringRef flag, StringRef value, RunCommand &command) const;
  Stream read(StringRef file) const;
  std::string locate(StringRef file) const;
  RunCommand giveUp(const Twine &obstacle, const Stream &input = {}) const;

  std::string testName, testFolder;
  std::vector<RunCommand> &commands;
  llvm::StringMap<Stream> files{{"%s", RunCommand()}};
  /// The folders that `split-file` has filled, and where `cd` has gone.
  std::vector<std::string> partFolders;
  std::string workingFolder = "%cwd";
  unsigned line = 0;
};
} // namespace

//===----------------------------------------------------------------------===//
// Tools and their flags
//===----------------------------------------------------------------------===//

/// Such as `mlir-opt-22`, `iree-opt` or `%myopt`, but not LLVM's own `opt`.
static bool isOptTool(StringRef word) {
  static const llvm::Regex name(
      "^([^- =][^ =]*[-_]|%[^ =]*)opt(-[0-9]+|\\.exe)?}?$",
      llvm::Regex::IgnoreCase);
  return name.match(word);
}

static bool isRunner(StringRef tool) { return tool.contains("-runner"); }

/// Whether the tool is known to run no pass.
static bool isPassive(StringRef tool) {
  static const llvm::Regex name(
      "^(%?FileCheck(-[0-9]+)?|filecheck|.*-translate(-[0-9]+)?|mlir-assay|"
      "awk|cmp|count|cut|diff|echo|[ef]?grep|head|ls|mkdir|printf|rm|sed|sort|"
      "tail|test|touch|tr|uniq|wc)$");
  return name.match(tool);
}

/// The options of libLLVM, which every opt tool takes as well.
static const cl::Option *findLLVMOption(StringRef flag) {
  const cl::Option *option = cl::getRegisteredOptions().lookup(flag);
  return option && option->ArgStr == flag && !mlir::PassInfo::lookup(flag)
             ? option
             : nullptr;
}

/// Whether a flag of mlir-opt is an option of the tool, and so no pass.
static bool isToolOption(StringRef flag) {
  static const llvm::Regex name(
      "^(mlir-.*|debug(-only)?|log-.*actions.*|remarks?-.*|emit-bytecode.*|"
      "verify-(each|diagnostics|roundtrip)|dump-pass-pipeline|load-.*-plugin|"
      "output-split-marker|elide-resource-data-from-bytecode|irdl-file|"
      "no-implicit-module|profile-actions-to|run-reproducer|show-dialects|"
      "list-passes|disable-verifier-on-parsing|o)$");
  return name.match(flag) || findLLVMOption(flag);
}

static bool takesNextWord(StringRef flag) {
  static const llvm::Regex name(
      "^(o|p|pass-pipeline|e|load-.*-plugin|debug-only|irdl-file|.*actions-to|"
      "log-mlir-actions-filter|remarks?-.*|emit-bytecode-version|"
      "output-split-marker|mlir-.*-(if-larger|display|level|format|dir)|"
      "mlir-print-ir-(before|after)|mlir-debug-counter|"
      "mlir-generate-reproducer|mlir-pass-pipeline-crash-reproducer)$");
  const cl::Option *option = findLLVMOption(flag);
  return name.match(flag) ||
         (option && option->getValueExpectedFlag() == cl::ValueRequired);
}

/// Leaves out what only starts another program.
static ArrayRef<std::string> dropWrappers(ArrayRef<std::string> words) {
  static const llvm::Regex wrapper(
      "^(env|not|command|exec|nice|stdbuf|time|timeout|[{}!]|-.*|[0-9.]+[smh]?|"
      "[A-Za-z_][A-Za-z_0-9]*=.*)$");
  words = words.drop_while([](StringRef word) { return wrapper.match(word); });
  if (words.empty() || isPassive(path::filename(words.front())))
    return words;
  // A wrapper that we do not know, such as valgrind, leaves the passes alone.
  ArrayRef<std::string> wrapped = words.drop_until(isOptTool);
  return wrapped.empty() ? words : wrapped;
}

Invocation::Invocation(const ShellCommand &command) : output(command.output) {
  ArrayRef<std::string> words = dropWrappers(command.words);
  for (StringRef wrapper : ArrayRef(command.words).drop_back(words.size()))
    mustFail ^= wrapper == "not" || wrapper == "!";
  if (words.empty())
    return;
  tool = isOptTool(words[0]) ? StringRef(words[0]) : path::filename(words[0]);
  for (size_t i = 1; i < words.size(); ++i) {
    StringRef word = words[i];
    if (!word.starts_with("-")) {
      files.push_back(word);
      continue;
    }
    auto [flag, value] = word.ltrim('-').split('=');
    if (!word.contains('=') && i + 1 < words.size() &&
        (isOptTool(tool) ? takesNextWord(flag) : flag == "o" || flag == "e"))
      value = words[++i];
    if (flag == "o" && value != "-")
      output = value;
    if (!flag.empty())
      flags.emplace_back(flag, value);
  }
}

Error Follower::addFlag(StringRef flag, StringRef value,
                        RunCommand &command) const {
  if (flag == "split-input-file") {
    if (command.input.marker.empty())
      command.input.marker = value.empty() ? defaultChunkMarker : value;
    return Error::success();
  }
  if (flag == "allow-unregistered-dialect") {
    command.allowsUnregisteredOps = true;
    return Error::success();
  }
  if (flag == "mlir-debug-counter")
    return makeError("--" + flag + " makes passes skip some of their work");
  if (isToolOption(flag))
    return Error::success();

  std::string options = llvm::join(llvm::split(value, "%S"), testFolder);
  if (flag.contains('%') ||
      StringRef(options).count('%') >
          value.count("%S") * llvm::count(testFolder, '%'))
    return makeError("only lit knows what the '%' stands for in '--" + flag +
                     (value.empty() ? "" : "=") + value + "'");
  if (flag == "pass-pipeline" || flag == "p") {
    Expected<Pipeline> steps = parsePipeline(options);
    if (!steps)
      return steps.takeError();
    llvm::append_range(command.pipeline, *steps);
    return Error::success();
  }
  value = StringRef(options).trim();
  if (value.starts_with("{") && value.ends_with("}"))
    value = value.drop_front().drop_back();
  PassStep step{flag.str(), value.trim().str(), {}};
  // Pipelines travel as text.
  if (llvm::expectedToOptional(parsePipeline(printPipeline(step))) !=
      Pipeline{step})
    return makeError("'" + step.str() + "' is no pass with its options");
  command.pipeline.push_back(std::move(step));
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Following the text
//===----------------------------------------------------------------------===//

RunCommand Follower::giveUp(const Twine &obstacle, const Stream &input) const {
  if (input && !input->obstacle.empty())
    return *input;
  RunCommand command;
  command.input = input ? input->input : RunInput();
  command.line = line;
  command.obstacle = ("line " + Twine(line) + ": " + obstacle).str();
  return command;
}

std::string Follower::locate(StringRef file) const {
  llvm::SmallString<64> full;
  if (!file.starts_with("%") && !file.starts_with("/"))
    full = workingFolder;
  path::append(full, file);
  path::remove_dots(full);
  return full == "%S/" + testName || full == "%S/%{s:basename}"
             ? "%s"
             : full.str().str();
}

Stream Follower::read(StringRef file) const {
  std::string place = locate(file);
  if (auto found = files.find(place); found != files.end())
    return found->second;
  for (const std::string &folder : partFolders) {
    if (StringRef part = place; part.consume_front(folder + "/")) {
      RunCommand command;
      command.input.part = part;
      return command;
    }
  }
  return std::nullopt;
}

Stream Follower::followOpt(const Invocation &call, Stream input) {
  if (call.mustFail) {
    failingLine = line;
    return std::nullopt;
  }
  RunCommand command = input.value_or(RunCommand());
  if (!command.line)
    command.line = line;
  // The part that is left over after the input may stand for any flags.
  const StringRef *unknown =
      llvm::find_if(call.files, [&](StringRef file) { return !read(file); });
  if (input && unknown != call.files.end())
    command = giveUp("'" + *unknown + "' may stand for any flags", input);
  for (auto [flag, value] : call.flags)
    if (Error error = addFlag(flag, value, command))
      command = giveUp(llvm::toString(std::move(error)), command);
  if (!input) {
    if (command.pipeline.empty() && command.obstacle.empty())
      return std::nullopt;
    command =
        giveUp("the input of " + call.tool +
               (call.files.empty() ? "" : ", '" + call.files[0].str() + "',") +
               " is not this file");
  }
  commands.push_back(command);
  return command;
}

Stream Follower::follow(const ShellCommand &command, Stream input) {
  Invocation call(command);
  if (!command.input.empty())
    input = read(command.input);
  Stream piped = input;
  if (!call.files.empty() && isOptTool(call.tool))
    input = piped && !llvm::any_of(call.files,
                                   [](StringRef file) {
                                     return file.contains('/') ||
                                            file.contains('.');
                                   })
                ? piped
                : std::nullopt;
  for (StringRef file : llvm::reverse(call.files))
    if (Stream named = read(file))
      input = named;

  Stream output;
  if (isOptTool(call.tool)) {
    output = followOpt(call, input);
  } else if (call.tool == "cd" && !call.files.empty()) {
    workingFolder = locate(call.files[0]);
  } else if (call.tool == "split-file" && call.files.size() == 2 &&
             locate(call.files[0]) == "%s") {
    partFolders.push_back(locate(call.files[1]));
  } else if (call.tool == "tee") {
    for (StringRef file : call.files)
      files[locate(file)] = piped;
    output = piped;
  } else if (llvm::is_contained({"cp", "mv", "ln"}, call.tool) &&
             call.files.size() == 2) {
    files[locate(call.files[1])] = read(call.files[0]);
  } else if (call.tool == "cat" && call.files.size() < 2 &&
             call.flags.empty()) {
    output = call.files.empty() ? piped : read(call.files[0]);
  } else if (isRunner(call.tool) && input) {
    for (auto [flag, value] : call.flags)
      if (flag == "e")
        input->entry = value;
    input->line = input->line ? input->line : line;
    if (input->obstacle.empty())
      commands.push_back(*input);
  } else if (input || llvm::any_of(command.words, [](StringRef word) {
               return word.contains("%s");
             })) {
    output = giveUp("only a shell can tell what '" + call.tool +
                        "' does with the text",
                    input);
    // What reads the output of an opt tool is taken to check it.
    bool checksOutput = input && input->line;
    if (!isPassive(call.tool) && call.tool != "cat" && !checksOutput &&
        !(piped && piped->line))
      commands.push_back(*output);
    if (call.tool == "sed" && llvm::any_of(call.flags, [](auto flag) {
          return flag.first.starts_with("i");
        }))
      files[locate(call.files.empty() ? "" : call.files.back())] = output;
  }

  if (call.output.empty())
    return output;
  Stream &file = files[locate(call.output)];
  if (command.appends && (file || output))
    output = giveUp("'" + call.output + "' is put together from pieces");
  file = output;
  return std::nullopt;
}

void Follower::follow(const ShellPipeline &pipeline) {
  line = pipeline.line;
  if (!pipeline.error.empty())
    commands.push_back(giveUp(pipeline.error));
  Stream stream;
  for (const ShellCommand &command : pipeline.commands)
    stream = follow(command, std::move(stream));
}

/// A command adds nothing if another one starts with the same passes.
static bool subsumes(const RunCommand &longer, const RunCommand &shorter) {
  if (!longer.obstacle.empty() || !shorter.obstacle.empty())
    return longer.obstacle == shorter.obstacle;
  return longer.input.part == shorter.input.part &&
         (shorter.entry.empty() || shorter.entry == longer.entry) &&
         llvm::equal(
             shorter.pipeline,
             ArrayRef(longer.pipeline).take_front(shorter.pipeline.size()));
}

std::vector<RunCommand> assay::findRunCommands(StringRef text, StringRef path) {
  std::vector<RunCommand> all;
  unsigned failingLine = 0;
  for (const LitScript &script : readLitScripts(text)) {
    Follower follower(path, all);
    for (const ShellPipeline &pipeline : script)
      follower.follow(pipeline);
    failingLine = std::max(failingLine, follower.failingLine);
  }

  std::vector<RunCommand> kept;
  for (RunCommand &command : all) {
    if (llvm::any_of(kept, [&](const RunCommand &earlier) {
          return subsumes(earlier, command);
        }))
      continue;
    llvm::erase_if(kept, [&](const RunCommand &earlier) {
      return subsumes(command, earlier);
    });
    kept.push_back(std::move(command));
  }
  if (kept.empty() && failingLine) {
    kept.emplace_back().line = failingLine;
    kept.back().obstacle = "line " + std::to_string(failingLine) +
                           ": the command is meant to fail";
  }
  return kept;
}
