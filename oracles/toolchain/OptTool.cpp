//===- OptTool.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/OptTool.h"

#include "oracles/toolchain/OwnLibraries.h"
#include "oracles/toolchain/StackDump.h"
#include "support/process/Channel.h"
#include "support/process/WorkerStatus.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"

#include <map>

using namespace assay;
using namespace assay::external;
using End = ProcessResult::End;

static constexpr llvm::StringLiteral separator = "// -----\n";
/// No op and no pass has this name.
static constexpr llvm::StringLiteral endOfJob = "assay_end_of_job";
static constexpr llvm::StringLiteral genericFlag = "--mlir-print-op-generic";
/// A large debug build takes long to start, whatever time a pass may take.
static constexpr double minProbeSeconds = 20;

ToolError external::findFirstError(StringRef errors) {
  constexpr StringRef label = "error: ";
  size_t start = errors.find(label);
  if (start == StringRef::npos)
    return {errors.trim().split('\n').first, ""};
  auto [message, rest] = errors.substr(start + label.size()).split('\n');
  return {message, rest.split('\n').first};
}

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

/// Exploring and reducing give up on a pass sooner than a last check does.
double OptTool::getTimeLimit() const {
  WorkerStatus *worker = getOwnWorkerStatus();
  return worker ? worker->hangSeconds : hangSeconds;
}

static std::vector<std::string> addFlags(std::vector<std::string> words,
                                         ArrayRef<std::string> flags) {
  words.insert(words.end(),
               {"--mlir-disable-threading", "--allow-unregistered-dialect"});
  llvm::append_range(words, flags);
  return words;
}

std::optional<ProcessResult> OptTool::askServer(const OptJob &job) {
  using Kind = ServerReply::Kind;
  // A job that takes longer loses little by a process of its own, and a hang
  // should not cost the whole limit twice.
  constexpr double maxSeconds = 1;
  std::optional<LiveProcess::Answer> answer =
      server->ask(Codec::encode(job), maxSeconds);
  auto reply =
      answer ? Codec::decode<ServerReply>(answer->packet) : ServerReply();
  if (reply.kind == Kind::NeedsOwnProcess)
    return std::nullopt;
  return ProcessResult{End::Exited, reply.kind == Kind::Failed, "no output",
                       reply.kind == Kind::Unchanged ? job.input : reply.output,
                       std::move(answer->errors)};
}

ProcessResult OptTool::run(OptJob job) {
  if (server)
    if (std::optional<ProcessResult> result = askServer(job))
      return std::move(*result);
  return batcher.submit(std::move(job));
}

ProcessResult OptTool::invoke(ArrayRef<std::string> flags, StringRef input,
                              size_t numParts) const {
  auto start = [&] {
    return runProcess(addFlags(command, flags), input, getTimeLimit(),
                      {numParts});
  };
  ProcessResult result =
      probes
          ? probes->recall(llvm::join(flags, " ") + "\n" + input.str(), start)
          : start();
  // A wrapper script may give every failure the same status.
  if (result.end == End::Exited && hasStackDump(result.errors)) {
    result.end = End::Crashed;
    result.cause = "a stack dump, and " + result.cause;
  }
  return result;
}

static std::vector<std::string> getFlags(const OptJob &job) {
  std::vector<std::string> flags = {"--pass-pipeline=" + job.pipeline};
  if (job.printsGeneric)
    flags.emplace_back(genericFlag);
  if (!job.verifies)
    flags.emplace_back("--verify-each=false");
  return flags;
}

ProcessResult OptTool::invokeOnChunks(ArrayRef<Task> tasks) const {
  std::vector<std::string> flags = getFlags(*tasks.front().job);
  bool isMixed = llvm::any_of(
      tasks, [&](const Task &task) { return getFlags(*task.job) != flags; });
  if (isMixed) {
    flags.assign(hasReproducerFlag, "--run-reproducer");
    if (tasks.front().job->printsGeneric)
      flags.emplace_back(genericFlag);
  }
  flags.emplace_back("--split-input-file");

  std::string input;
  llvm::raw_string_ostream os(input);
  llvm::ListSeparator between(separator);
  for (const Task &task : tasks) {
    os << between << task.job->input << "\n";
    if (isMixed) {
      os << "{-# external_resources: {mlir_reproducer: {pipeline: \"";
      llvm::printEscapedString(task.job->pipeline, os);
      os << "\", disable_threading: true, verify_each: "
         << (task.job->verifies ? "true" : "false") << "}} #-}\n";
    }
    os << separator << endOfJob << "\n";
  }
  return invoke(flags, input, tasks.size());
}

namespace {
/// What a batch printed for its first jobs. Output is buffered, so a tool that
/// dies has printed less of it than of errors.
struct Chunks {
  explicit Chunks(const ProcessResult &batch) {
    SmallVector<StringRef> parts;
    StringRef(batch.output).split(parts, separator);
    for (size_t index = 0; index + 1 < parts.size(); index += 2)
      outputs.push_back(parts[index]);

    std::string current;
    for (StringRef line : llvm::split(batch.errors, '\n')) {
      if (line == endOfJob)
        errors.push_back(std::exchange(current, ""));
      else if (!line.contains(endOfJob) && line != "^")
        current.append(line).push_back('\n');
    }
    isComplete = batch.end == End::Exited && parts.size() == 2 * errors.size();
  }

  std::vector<StringRef> outputs;
  std::vector<std::string> errors;
  bool isComplete;
};
} // namespace

void OptTool::runTogether(ArrayRef<Task> tasks) const {
  while (tasks.size() > 1) {
    ProcessResult batch = invokeOnChunks(tasks);
    Chunks chunks(batch);
    size_t numEnded = chunks.errors.size();
    bool isComplete = chunks.isComplete && numEnded == tasks.size();
    bool namesCulprit = batch.end != End::Exited && numEnded < tasks.size() &&
                        (numEnded > 0 || batch.end == End::Hung);
    if (!isComplete && !namesCulprit) {
      runTogether(tasks.take_front(tasks.size() / 2));
      tasks = tasks.drop_front(tasks.size() / 2);
      continue;
    }

    size_t numSaved = std::min(chunks.outputs.size(), numEnded);
    for (size_t index = 0; index < numSaved; ++index) {
      int exitCode = chunks.outputs[index].trim().empty() ? 1 : 0;
      *tasks[index].result = {End::Exited, exitCode, "no output",
                              chunks.outputs[index].str(),
                              chunks.errors[index]};
    }
    if (isComplete)
      return;
    runTogether(tasks.slice(numSaved, numEnded - numSaved));
    runTogether(tasks[numEnded]);
    tasks = tasks.drop_front(numEnded + 1);
  }
  for (const Task &task : tasks)
    *task.result = invoke(getFlags(*task.job), task.job->input);
}

std::vector<ProcessResult> OptTool::runAll(ArrayRef<OptJob> jobs) {
  std::vector<ProcessResult> results(jobs.size());
  std::map<std::vector<std::string>, std::vector<Task>> groups;
  for (auto [job, result] : llvm::zip(jobs, results)) {
    StringRef input = job.input;
    if (!splitsInput || input.contains("// ---") || input.contains("{-#") ||
        input.contains(endOfJob))
      runTogether(Task{&job, &result});
    else
      groups[runsReproducers ? std::vector<std::string>(job.printsGeneric)
                             : getFlags(job)]
          .push_back({&job, &result});
  }
  for (const auto &[flags, tasks] : groups)
    runTogether(tasks);
  return results;
}

ProcessResult OptTool::printGeneric(StringRef text) const {
  return invoke({genericFlag.str(), "--mlir-print-debuginfo"}, text);
}

std::string OptTool::spellOut(StringRef pipeline) const {
  ProcessResult result = invoke(
      {"--dump-pass-pipeline", ("--pass-pipeline=" + pipeline).str()}, "");
  StringRef dump = result.succeeded() ? StringRef(result.errors) : "";
  return dump.substr(dump.find("builtin.module(")).str();
}

//===----------------------------------------------------------------------===//
// Probing
//===----------------------------------------------------------------------===//

void OptTool::readHelp(StringRef help) {
  constexpr size_t passIndent = 6, optionIndent = 8;
  hasReproducerFlag = help.contains("--run-reproducer");
  StringRef pass;
  bool isPipeline = false;
  for (StringRef line : llvm::split(help.split("Passes:\n").second, '\n')) {
    StringRef text = line.ltrim(' ');
    size_t indent = line.size() - text.size();
    isPipeline |= text == "Pass Pipelines:";
    if (!text.consume_front("--"))
      continue;
    if (indent < passIndent)
      break;
    StringRef name =
        text.take_until([](char c) { return c == ' ' || c == '='; });
    if (indent == optionIndent) {
      passes[pass].insert(name);
      continue;
    }
    passes.try_emplace(pass = name);
    if (isPipeline)
      pipelines.insert(name);
  }
}

void OptTool::probeBatches() {
  constexpr StringRef function = "func.func private @f()";
  OptJob succeeds{function.str()};
  OptJob fails{function.str(), ("builtin.module(" + endOfJob + ")").str()};
  auto works = [&](const OptJob &second) {
    Task tasks[] = {{&succeeds, nullptr}, {&second, nullptr}};
    ProcessResult batch = invokeOnChunks(tasks);
    Chunks chunks(batch);
    return chunks.isComplete && chunks.outputs.size() == 2 &&
           chunks.outputs[0].contains(function) &&
           chunks.outputs[1].contains(function) == (&second == &succeeds);
  };
  runsReproducers = works(fails);
  splitsInput = runsReproducers || works(succeeds);
}

void OptTool::probeServer() {
  std::string release =
      (Twine(LLVM_VERSION_MAJOR) + "." + Twine(LLVM_VERSION_MINOR) + ".").str();
  std::optional<std::string> plugin = findOwnLibrary("AssayServer");
  // A script may do anything to the tool's input and output, which the plugin
  // would bypass.
  if (!plugin || !StringRef(version).starts_with(release) ||
      !isBinary(command.front()))
    return;
  server = std::make_unique<LiveProcess>(addFlags(
      command, {"--load-pass-plugin=" + *plugin,
                ("--pass-pipeline=builtin.module(" + serverPass + ")").str(),
                "/dev/null"}));
  if (!askServer({}))
    server.reset();
}

Expected<std::unique_ptr<OptTool>>
OptTool::probe(std::vector<std::string> command, double hangSeconds) {
  std::string name = command.front();
  if (Error error = findProgram(name).moveInto(command.front()))
    return error;
  std::unique_ptr<OptTool> tool(
      new OptTool(std::move(command), std::max(hangSeconds, minProbeSeconds)));

  tool->probes.emplace(tool->command);
  ProcessResult help = tool->invoke({"--help"}, "");
  tool->readHelp(help.output);
  if (tool->passes.empty()) {
    StringRef complaint = findFirstError(help.errors).message;
    return makeError(
        "'" + name + "' does not work like mlir-opt: --help " +
        (help.succeeded() ? "lists no passes" : "gives " + help.cause) +
        (complaint.empty() ? "" : ": ") + complaint);
  }
  if (StringRef(help.errors).contains("Failed to load"))
    return makeError("'" + name + "': " + findFirstError(help.errors).message);

  if (tool->invoke({}, endOfJob).succeeded())
    return makeError("'" + name +
                     "' exits with 0 on input that does not parse, so its "
                     "crashes would go unseen; a wrapper script must pass on "
                     "the exit status of the tool");

  ProcessResult version = tool->invoke({"--version"}, "");
  tool->version = StringRef(version.output)
                      .split("LLVM version ")
                      .second.take_until(llvm::isSpace);
  tool->probeBatches();
  tool->probeServer();
  tool->hangSeconds = hangSeconds;
  return tool;
}

bool OptTool::listsOption(StringRef pass, StringRef option) const {
  auto found = passes.find(pass);
  return found != passes.end() && found->second.contains(option);
}

std::vector<std::string> OptTool::getPassNames() const {
  std::vector<std::string> names;
  for (StringRef name : passes.keys())
    names.push_back(name.str());
  llvm::sort(names);
  return names;
}
