//===- ExternalToolchain.cpp ----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/ExternalToolchain.h"

#include "oracles/toolchain/LinkedToolchain.h"
#include "oracles/toolchain/Releases.h"
#include "oracles/toolchain/StackDump.h"
#include "support/Context.h"
#include "support/Fingerprint.h"
#include "support/Spelling.h"

#include "mlir/IR/AsmState.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/xxhash.h"

#include <unordered_map>

using namespace assay;
using namespace assay::external;
using End = ProcessResult::End;
using Status = PassResult::Status;

/// A process costs as much as ten or twenty of its chunks.
static constexpr size_t batchSize = 64;

static PassResult giveUp(Obstacle obstacle, const Twine &detail) {
  PassResult result{Status::Obstructed, detail.str()};
  result.obstacle = obstacle;
  return result;
}

/// Reads `text` into `module`, or returns the first error.
static std::optional<std::string> parse(StringRef text, StringRef name,
                                        bool verifies, OwningModule &module) {
  if (text.trim().empty())
    return "it is empty";
  std::string error;
  MLIRContext *context = module->getContext();
  mlir::ScopedDiagnosticHandler handler(
      context, [&](mlir::Diagnostic &diagnostic) {
        if (error.empty() &&
            diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
          error = diagnostic.str();
      });
  OwningModule parsed = mlir::parseSourceString<ModuleOp>(
      text, mlir::ParserConfig(context, verifies), name);
  if (!parsed)
    return error;
  module = std::move(parsed);
  return std::nullopt;
}

static bool hasUnregisteredOp(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return mlir::WalkResult(llvm::success(op->isRegistered()));
      })
      .wasInterrupted();
}

namespace {
/// Forgets everything when it grows too large.
template <typename Value>
class Cache {
public:
  std::optional<Value> find(uint64_t key) const {
    auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
  }

  void add(uint64_t key, Value value, size_t size) {
    constexpr size_t maxBytes = 64 << 20;
    if (numBytes > maxBytes)
      *this = {};
    numBytes += size;
    values[key] = std::move(value);
  }

private:
  std::unordered_map<uint64_t, Value> values;
  size_t numBytes = 0;
};

class OptToolchain : public ExternalToolchain {
public:
  OptToolchain(std::unique_ptr<OptTool> tool, std::unique_ptr<Toolchain> linked,
               std::string path, bool hasPlugins)
      : tool(std::move(tool)), linked(std::move(linked)),
        translator(*this->tool), path(std::move(path)), hasPlugins(hasPlugins) {
    this->tool->endProbing();
  }

  std::string getVersion() const override {
    return tool->getVersion().empty() ? path
                                      : "MLIR " + tool->getVersion().str();
  }
  unsigned getRelease() const override {
    unsigned release = 0;
    tool->getVersion().consumeInteger(10, release);
    return release;
  }
  size_t getBatchSize() const override {
    return tool->canBatch() ? batchSize : 1;
  }
  bool isLinked() const override { return false; }

  bool hasPass(StringRef name) const override {
    return isListed(name) ||
           !llvm::errorToBool(resolveStep({name.str()}).takeError());
  }

  Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) override {
    Pipeline result;
    for (const PassStep &step : pipeline) {
      Expected<Pipeline> passes = resolveStep(step);
      if (!passes)
        return passes;
      llvm::append_range(result, *passes);
    }
    return result;
  }

  void adaptContract(const PassStep &step,
                     PassContract &contract) const override {
    translator.adaptContract(step, contract);
  }

  std::string spell(StringRef text) const override {
    return translator.toTheirs(text);
  }
  Pipeline spell(ArrayRef<PassStep> passes) const override {
    Pipeline theirs;
    for (const PassStep &step : passes)
      llvm::append_range(theirs, translator.toTheirs(step));
    return theirs;
  }

  std::string print(ModuleOp module) override {
    std::optional<std::string> text = ownTexts.find(getFingerprint(module));
    return text ? std::move(*text) : spell(printIR(module));
  }

  std::optional<std::string> toGenericForm(StringRef text) override {
    ProcessResult result = tool->printGeneric(text);
    if (!result.succeeded())
      return std::nullopt;
    return translator.toOurs(result.output);
  }

  PassResult run(const PassStep &step, OwningModule &module) override;
  std::optional<Operation *> findRejectedOp(ModuleOp module) override;

private:
  /// A step's passes, or why it has none.
  struct Resolution {
    Pipeline passes;
    std::string error;
  };

  bool isListed(StringRef name) const {
    return llvm::all_of(spell(PassStep{name.str()}), [&](const PassStep &step) {
      return tool->listsPass(step.name);
    });
  }
  Expected<Pipeline> resolveStep(const PassStep &step) const;
  Resolution tryStep(PassStep step, unsigned numMoves = 0) const;
  Pipeline expand(const PassStep &step) const;
  ProcessResult runOrRecall(const OptJob &job);
  PassResult explainFailure(OptJob job, const ProcessResult &failure,
                            OwningModule &module);

  std::unique_ptr<OptTool> tool;
  std::unique_ptr<Toolchain> linked;
  Translator translator;
  std::string path;
  bool hasPlugins;
  /// Set once the tool has printed a syntax of its own.
  bool needsGenericForm = false;
  mutable llvm::StringMap<Resolution> resolutions;
  /// What the tool printed for a module that we read, by its fingerprint. The
  /// next pass gets that text, so translation cannot distort it.
  Cache<std::string> ownTexts;
  /// Blame and reduction repeat many jobs.
  Cache<ProcessResult> results;
};
} // namespace

//===----------------------------------------------------------------------===//
// Resolving
//===----------------------------------------------------------------------===//

Expected<Pipeline> OptToolchain::resolveStep(const PassStep &step) const {
  if (isHarnessPass(step))
    return linked->resolve(step);
  std::string key = step.str();
  if (!resolutions.contains(key))
    resolutions.try_emplace(key, tryStep(step));
  const Resolution &resolution = resolutions[key];
  if (!resolution.error.empty())
    return makeError(resolution.error);
  return resolution.passes;
}

/// Runs the step on an empty module, since only the tool knows which values its
/// options take, and under which op a pass belongs.
OptToolchain::Resolution OptToolchain::tryStep(PassStep step,
                                               unsigned numMoves) const {
  // A named pipeline may have passes that no one anchor suits.
  constexpr unsigned maxMoves = 3;
  auto lacksPass = [&] {
    return Resolution{
        {},
        "unknown pass '" + step.name + "' in " + getVersion() +
            (linked->hasPass(step.name)
                 ? ""
                 : suggestNearest(step.name, tool->getPassNames()))};
  };
  if (!hasPlugins && !isListed(step.name))
    return lacksPass();

  ProcessResult result = tool->run({"", printPipeline(spell(step))});
  StringRef errors = result.errors;
  StringRef anchor = errors.split("restricted to '").second.split('\'').first;
  if (!anchor.empty() && !llvm::is_contained(step.anchors, anchor) &&
      numMoves < maxMoves) {
    if (anchor == ModuleOp::getOperationName() && !step.anchors.empty())
      step.anchors.clear();
    else
      step.anchors.push_back(anchor.str());
    return tryStep(std::move(step), numMoves + 1);
  }
  if (errors.contains("does not refer to a registered pass"))
    return lacksPass();
  if (errors.contains("failed to add `") ||
      errors.contains("Unknown command line"))
    return {{},
            (getVersion() + " cannot use '" + step.str() +
             "': " + errors.trim().split('\n').first)
                .str()};
  return {tool->listsPipeline(step.name) ? expand(step) : Pipeline{step}, ""};
}

/// The passes of a named pipeline, with the options that are not their
/// defaults.
Pipeline OptToolchain::expand(const PassStep &step) const {
  auto spellOut = [&](ArrayRef<PassStep> passes) {
    return llvm::expectedToOptional(
               parsePipeline(tool->spellOut(printPipeline(passes))))
        .value_or(Pipeline());
  };
  Pipeline passes = spellOut(spell(step)), plain = passes;
  for (PassStep &pass : plain)
    pass.options.clear();
  plain = spellOut(plain);
  // A pipeline may hold passes that have no flag, and then stays whole.
  if (passes.empty() || plain.size() != passes.size())
    return {step};
  for (auto [pass, bare] : llvm::zip(passes, plain)) {
    SmallVector<StringRef> options = pass.splitOptions();
    SmallVector<StringRef> defaults = bare.splitOptions();
    llvm::erase_if(options, [&](StringRef option) {
      return llvm::is_contained(defaults, option);
    });
    pass.options = llvm::join(options, " ");
  }
  return passes;
}

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

ProcessResult OptToolchain::runOrRecall(const OptJob &job) {
  uint64_t key = llvm::hash_combine(llvm::xxh3_64bits(job.input), job.pipeline,
                                    job.verifies, job.printsGeneric);
  if (std::optional<ProcessResult> known = results.find(key))
    return std::move(*known);
  ProcessResult result = tool->run(job);
  // A crash or a hang may not happen again.
  if (result.end == End::Exited)
    results.add(key, result, result.output.size() + result.errors.size());
  return result;
}

PassResult OptToolchain::run(const PassStep &step, OwningModule &module) {
  if (isHarnessPass(step))
    return linked->run(step, module);

  OptJob job{print(*module),
             printPipeline(spell(tool->staysAlive()
                                     ? imitateFreshContext(step, *module)
                                     : step))};
  job.reusesPasses = isWorthReusing(step);
  job.printsGeneric = needsGenericForm;
  ProcessResult result = runOrRecall(job);
  if (!result.succeeded())
    return explainFailure(std::move(job), result, module);
  auto read = [&] {
    return parse(translator.toOurs(result.output), "output of " + step.name,
                 /*verifies=*/true, module);
  };
  if (auto error = result.output == job.input ? std::nullopt : read()) {
    job.printsGeneric = true;
    result = runOrRecall(job);
    if (!result.succeeded() || read())
      return giveUp(Obstacle::UnreadableOutput, step.name + ": " + *error);
    // The generic form of upstream's ops differs most between releases.
    needsGenericForm |=
        getRelease() == LLVM_VERSION_MAJOR && hasUnregisteredOp(*module);
  }
  ownTexts.add(getFingerprint(*module), result.output, result.output.size());
  return {};
}

PassResult OptToolchain::explainFailure(OptJob job,
                                        const ProcessResult &failure,
                                        OwningModule &module) {
  if (failure.end == End::Lost)
    return giveUp(Obstacle::ToolchainDidNotRun, failure.cause);
  if (failure.end == End::Hung)
    return {Status::Hung, failure.cause, readFrames(failure.errors)};
  StringRef lastWords = findLastWords(failure.errors);
  if (failure.end == End::Crashed || !lastWords.empty())
    return {Status::Crashed,
            (failure.cause + (lastWords.empty() ? "" : ": ") + lastWords).str(),
            readFrames(failure.errors)};

  // The parser, the pass and the verifier all fail alike.
  StringRef errors = failure.errors;
  std::string message = findFirstError(errors).message.str();
  if (message.empty())
    message = "failed without a message";
  job.verifies = false;
  ProcessResult unverified = runOrRecall(job);
  if (unverified.end == End::Exited && !unverified.succeeded()) {
    if (runOrRecall({job.input}).succeeded())
      return {Status::Refused, message};
    return giveUp(Obstacle::ToolchainCannotRead, message);
  }
  // An error without a diagnostic may as well be a broken wrapper script.
  if (!errors.contains("error: "))
    return giveUp(Obstacle::ToolchainIsFlaky, message);
  parse(translator.toOurs(unverified.output), "invalid output",
        /*verifies=*/false, module);
  return {Status::InvalidIR, message};
}

std::optional<Operation *> OptToolchain::findRejectedOp(ModuleOp module) {
  std::string ours;
  llvm::raw_string_ostream os(ours);
  mlir::AsmState::LocationMap places;
  mlir::AsmState state(module, mlir::OpPrintingFlags(), &places);
  module->print(os, state);

  std::string theirs = spell(ours);
  ProcessResult result = tool->run({theirs});
  if (result.succeeded()) {
    OwningModule back = ModuleOp::create(module.getLoc());
    if (parse(translator.toOurs(result.output), "", /*verifies=*/true, back))
      return nullptr;
    return std::nullopt;
  }

  StringRef line = findFirstError(result.errors).sourceLine;
  size_t offset =
      line.empty() ? StringRef::npos : theirs.find(line.str() + "\n");
  if (offset == StringRef::npos)
    return nullptr;
  size_t number = StringRef(theirs).take_front(offset).count('\n') + 1;
  Operation *rejected = nullptr;
  module.walk<mlir::WalkOrder::PreOrder>([&](Operation *op) {
    if (auto place = places.find(op);
        place != places.end() && place->second.first <= number)
      rejected = op;
  });
  return rejected;
}

Expected<std::unique_ptr<ExternalToolchain>>
ExternalToolchain::create(std::vector<std::string> command,
                          std::unique_ptr<Toolchain> linked,
                          double hangSeconds) {
  Expected<std::unique_ptr<OptTool>> tool =
      OptTool::probe(command, hangSeconds);
  if (!tool)
    return tool.takeError();
  return std::make_unique<OptToolchain>(std::move(*tool), std::move(linked),
                                        command.front(), command.size() > 1);
}
