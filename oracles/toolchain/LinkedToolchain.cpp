//===- LinkedToolchain.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/LinkedToolchain.h"

#include "oracles/outlining/OutlineAsyncBodies.h"
#include "oracles/toolchain/OwnLibraries.h"
#include "oracles/toolchain/Releases.h"
#include "oracles/toolchain/ScheduleToolchain.h"
#include "support/Context.h"
#include "support/Fingerprint.h"
#include "support/Spelling.h"
#include "support/process/Activity.h"

#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/xxhash.h"

using namespace assay;

static bool isRegistered(StringRef name) {
  return mlir::PassInfo::lookup(name) || mlir::PassPipelineInfo::lookup(name);
}

/// MLIR lists its registry only by turning each pass into a flag.
static std::vector<std::string> listRegisteredPasses() {
  static mlir::PassPipelineCLParser flags("", "");
  std::vector<std::string> names;
  for (const auto &[name, option] : llvm::cl::getRegisteredOptions())
    if (isRegistered(name))
      names.push_back(name.str());
  return names;
}

/// Lets MLIR nest and expand `step`, and returns its passes with every option.
static Expected<Pipeline> spellOut(const PassStep &step) {
  mlir::OpPassManager manager(ModuleOp::getOperationName(),
                              mlir::OpPassManager::Nesting::Implicit);
  std::string text;
  llvm::raw_string_ostream os(text);
  // Pipeline syntax never nests implicitly, as a pass's own flag does.
  const mlir::PassInfo *bare =
      step.anchors.empty() ? mlir::PassInfo::lookup(step.name) : nullptr;
  auto complain = [&](const Twine &message) {
    os << message;
    return llvm::failure();
  };
  if (failed(bare ? bare->addToPipeline(manager, step.options, complain)
                  : mlir::parsePassPipeline(step.str(), manager, os)))
    return makeError("cannot use '" + step.str() +
                     "': " + StringRef(text).split('\n').first);
  manager.printAsTextualPipeline(os);
  return parsePipeline(text);
}

static void dropDefaultOptions(PassStep &step) {
  Expected<Pipeline> plain = spellOut({step.name, "", step.anchors});
  if (!plain)
    return llvm::consumeError(plain.takeError());
  SmallVector<StringRef> options = step.splitOptions();
  SmallVector<StringRef> defaults = plain->front().splitOptions();
  llvm::erase_if(options, [&](StringRef option) {
    return llvm::is_contained(defaults, option);
  });
  step.options = llvm::join(options, " ");
}

static bool isAvailable(StringRef name, MLIRContext &context) {
  return isRegistered(name) || (loadTestPasses(context) && isRegistered(name));
}

static Expected<Pipeline> resolveStep(const PassStep &step,
                                      MLIRContext &context) {
  if (!isAvailable(step.name, context))
    return makeError(
        "unknown pass '" + step.name + "'" +
        suggestNearest(step.name, listRegisteredPasses()) +
        " (for a pass of your own, use --load-pass-plugin or --opt)");
  Expected<Pipeline> passes = spellOut(step);
  if (!passes)
    return passes;
  if (mlir::PassInfo::lookup(step.name))
    return Pipeline{{step.name, step.options, passes->front().anchors}};
  // A pipeline may hold passes that have no flag, and then stays whole.
  if (!llvm::all_of(*passes, [](const PassStep &pass) {
        return isRegistered(pass.name);
      }))
    return Pipeline{step};
  llvm::for_each(*passes, dropDefaultOptions);
  return passes;
}

/// Another value may have taken an erased one's memory, and what the verifier
/// then says is chance.
static bool hasDanglingOperand(ModuleOp module) {
  llvm::DenseSet<mlir::OpOperand *> linked;
  auto addUses = [&](mlir::ValueRange values) {
    for (mlir::Value value : values)
      linked.insert_range(llvm::make_pointer_range(value.getUses()));
  };
  module.walk([&](mlir::Block *block) {
    addUses(block->getArguments());
    for (Operation &op : *block)
      addUses(op.getResults());
  });
  bool dangles = false;
  module.walk([&](Operation *op) {
    for (mlir::OpOperand &operand : op->getOpOperands())
      dangles |= operand.get() && !linked.contains(&operand);
  });
  return dangles;
}

namespace {
struct PatternRecorder : mlir::RewriterBase::Listener {
  void notifyPatternEnd(const mlir::Pattern &pattern,
                        llvm::LogicalResult status) override {
    if (failed(status))
      return;
    // Patterns that are mere functions share a name.
    std::optional<mlir::OperationName> root = pattern.getRootKind();
    applied.insert(llvm::xxh3_64bits(pattern.getDebugName()) +
                   (root ? llvm::xxh3_64bits(root->getStringRef()) : 0));
  }

  llvm::SetVector<uint64_t, std::vector<uint64_t>> applied;
};

class LinkedToolchain : public Toolchain {
public:
  explicit LinkedToolchain(MLIRContext &context) : context(context) {}

  std::string getVersion() const override {
    return "MLIR " LLVM_VERSION_STRING;
  }

  bool hasPass(StringRef name) const override {
    return isAvailable(name, context);
  }

  Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) override {
    Pipeline result;
    for (const PassStep &step : pipeline) {
      Pipeline &passes = resolved[step.str()];
      if (passes.empty())
        if (Error error = resolveStep(step, context).moveInto(passes))
          return error;
      llvm::append_range(result, passes);
    }
    return result;
  }

  PassResult run(const PassStep &step, OwningModule &module) override {
    std::string error;
    mlir::ScopedDiagnosticHandler handler(
        &context, [&](mlir::Diagnostic &diagnostic) {
          if (error.empty() &&
              diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
            error = diagnostic.str();
        });

    ActivityScope activity(Activity::Pass);
    std::unique_ptr<mlir::PassManager> single;
    auto &manager = isWorthReusing(step) ? reused[step.str()] : single;
    if (!manager)
      manager = createManager(imitateFreshContext(step, *module));
    recorder.applied.clear();
    if (failed(manager->run(*module)))
      return {PassResult::Status::Refused,
              error.empty() ? "failed without a message" : error};
    PassResult result = verify(*module);
    result.appliedPatterns = recorder.applied.takeVector();
    return result;
  }

private:
  /// Most passes change nothing, or give what another one has given.
  PassResult verify(ModuleOp module) {
    constexpr size_t maxRemembered = 1 << 12;
    uint64_t fingerprint = getFingerprint(module);
    if (verified.contains(fingerprint))
      return {};
    if (std::optional<std::string> complaint = findVerifierError(module)) {
      PassResult result{PassResult::Status::InvalidIR, *complaint};
      if (hasDanglingOperand(module)) {
        result.message =
            "an operand is unlinked, since the pass has erased its value";
        result.circumstance = Circumstance::ErasedValue;
      }
      return result;
    }
    if (verified.size() == maxRemembered)
      verified.clear();
    verified.insert(fingerprint);
    return {};
  }

  std::unique_ptr<mlir::PassManager> createManager(const PassStep &step) {
    auto manager = std::make_unique<mlir::PassManager>(
        &context, ModuleOp::getOperationName(),
        mlir::OpPassManager::Nesting::Implicit);
    // Verifying apart tells invalid IR from a refusal.
    manager->enableVerifier(false);
    if (failed(step.name == canonicalizerPass
                   ? addWatchedCanonicalizer(step, *manager)
                   : mlir::parsePassPipeline(step.str(), *manager))) {
      ActivityScope ours(Activity::Harness);
      llvm::report_fatal_error("'" + Twine(step.str()) + "' was not resolved");
    }
    return manager;
  }

  /// No other pass takes a listener, and MLIR's actions tell only of attempts.
  llvm::LogicalResult addWatchedCanonicalizer(const PassStep &step,
                                              mlir::OpPassManager &manager) {
    // The configuration's defaults are not the pass's, so all options are set.
    std::optional<Pipeline> full = llvm::expectedToOptional(spellOut(step));
    std::unique_ptr<mlir::Pass> pass = mlir::createCanonicalizerPass(
        mlir::GreedyRewriteConfig().setListener(&recorder));
    auto fail = [](const Twine &) { return llvm::failure(); };
    if (!full || failed(pass->initializeOptions(full->front().options, fail)))
      return llvm::failure();
    mlir::OpPassManager *nested = &manager;
    for (StringRef anchor : step.anchors)
      nested = anchor == mlir::OpPassManager::getAnyOpAnchorName()
                   ? &nested->nestAny()
                   : &nested->nest(anchor);
    nested->addPass(std::move(pass));
    return llvm::success();
  }

  MLIRContext &context;
  PatternRecorder recorder;
  llvm::StringMap<Pipeline> resolved;
  llvm::StringMap<std::unique_ptr<mlir::PassManager>> reused;
  llvm::DenseSet<uint64_t> verified;
};
} // namespace

std::unique_ptr<Toolchain> assay::createLinkedToolchain(MLIRContext &context) {
  static std::once_flag registered;
  std::call_once(registered, [] {
    mlir::registerAllPasses();
    registerOutlineAsyncBodiesPass();
  });
  return withSchedules(std::make_unique<LinkedToolchain>(context), context);
}

bool assay::isHarnessPass(const PassStep &step) {
  return step.name == outlineAsyncBodiesFlag;
}

bool assay::loadTestPasses(MLIRContext &context) {
  static const std::optional<mlir::DialectRegistry> dialects =
      []() -> std::optional<mlir::DialectRegistry> {
    std::optional<std::string> path = findOwnLibrary("AssayTestPasses");
    auto plugin =
        path ? llvm::expectedToOptional(mlir::DialectPlugin::load(*path))
             : std::nullopt;
    if (!plugin)
      return std::nullopt;
    mlir::DialectRegistry registry;
    plugin->registerDialectRegistryCallbacks(registry);
    return registry;
  }();
  if (dialects)
    context.appendDialectRegistry(*dialects);
  return dialects.has_value();
}

Error assay::loadPassPlugin(StringRef path) {
  Expected<mlir::PassPlugin> plugin = mlir::PassPlugin::load(path.str());
  if (!plugin)
    return plugin.takeError();
  plugin->registerPassRegistryCallbacks();
  return Error::success();
}

Error assay::loadDialectPlugin(StringRef path, MLIRContext &context) {
  Expected<mlir::DialectPlugin> plugin = mlir::DialectPlugin::load(path.str());
  if (!plugin)
    return plugin.takeError();
  mlir::DialectRegistry registry;
  plugin->registerDialectRegistryCallbacks(registry);
  context.appendDialectRegistry(registry);
  return Error::success();
}
