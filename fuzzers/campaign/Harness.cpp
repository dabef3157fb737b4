//===- Harness.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Harness.h"

#include "oracles/emitc/EmitCBackend.h"
#include "oracles/native/NativeBackend.h"
#include "oracles/native/RunnerBackend.h"
#include "oracles/outlining/OutlineAsyncBodies.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "oracles/toolchain/ScheduleToolchain.h"
#include "support/Context.h"
#include "support/Files.h"

#include "llvm/Support/Path.h"

using namespace assay;

Harness::Harness(MLIRContext &context)
    : toolchain(createLinkedToolchain(context)),
      catalog(PassCatalog::standard()) {
  registerOutlineAsyncBodiesPass();
  backends.push_back(createNativeBackend());
  backends.push_back(createEmitCBackend());

  setup.context = &context;
  setup.toolchain = toolchain.get();
  for (const std::unique_ptr<Backend> &backend : backends)
    setup.backends.push_back(backend.get());
  setup.findContract = [this](const PassStep &step) {
    return catalog.findContract(step);
  };
}

static Error startTool(const ReproTools &tools, const JudgeSetup &setup,
                       std::unique_ptr<Toolchain> &toolchain,
                       ExternalToolchain *&external) {
  std::vector<std::string> command = {tools.opt};
  for (const std::string &plugin : tools.dialectPlugins)
    command.push_back("--load-dialect-plugin=" + plugin);
  for (const std::string &plugin : tools.passPlugins)
    command.push_back("--load-pass-plugin=" + plugin);
  llvm::append_range(command, tools.optArguments);
  Expected<std::unique_ptr<ExternalToolchain>> created =
      ExternalToolchain::create(std::move(command),
                                createLinkedToolchain(*setup.context),
                                setup.hangSeconds);
  if (!created)
    return created.takeError();
  external = created->get();
  toolchain = withSchedules(std::move(*created), *setup.context);
  return Error::success();
}

Error Harness::useOpt(StringRef path) {
  tools.opt = path;
  Error error = startTool(tools, setup, toolchain, external);
  setup.toolchain = toolchain.get();
  return error;
}

/// Puts `plugin` in the place of the only pass plugin, or of the one that has
/// the same file name.
static Error replacePlugin(ReproTools &tools, StringRef plugin) {
  using llvm::sys::path::filename;
  std::vector<std::string> &loaded = tools.passPlugins;
  auto place = llvm::find_if(loaded, [&](StringRef other) {
    return loaded.size() == 1 || filename(other) == filename(plugin);
  });
  if (place == loaded.end())
    return makeError("--baseline-plugin '" + plugin +
                     "' needs a --load-pass-plugin to stand in for" +
                     (loaded.empty() ? "" : ", with the same file name"));
  llvm::replace(tools.dialectPlugins, *place, makeAbsolute(plugin));
  *place = makeAbsolute(plugin);
  return Error::success();
}

Error Harness::useBaseline(StringRef path, ArrayRef<std::string> plugins) {
  // The plugins under test are part of the change, so only those that are named
  // for the baseline bring in the others.
  ReproTools old = plugins.empty() ? ReproTools() : tools;
  old.optArguments =
      path == "linked" ? std::vector<std::string>() : tools.optArguments;
  for (const std::string &plugin : plugins)
    if (Error error = replacePlugin(old, plugin))
      return error;
  old.opt = path.empty() ? tools.opt : path == "linked" ? "" : path.str();

  // One process cannot hold two passes of one name, nor forget a plugin.
  if (old.opt.empty() &&
      (!plugins.empty() || (!external && !tools.passPlugins.empty())))
    old.opt = ASSAY_LLVM_TOOLS "/mlir-opt";
  if (old.opt.empty())
    baseline = createLinkedToolchain(*setup.context);
  else if (Error error = startTool(old, setup, baseline, externalBaseline))
    return makeError("the baseline: " + llvm::toString(std::move(error)));
  setup.baseline = baseline.get();

  // A dialect plugin may change what any pass does.
  if (!path.empty() || plugins.empty() || !tools.dialectPlugins.empty())
    return Error::success();
  old.passPlugins.clear();
  ExternalToolchain *unused = nullptr;
  Error error = startTool(old, setup, withoutPlugins, unused);
  setup.withoutPlugins = withoutPlugins.get();
  return error;
}

Error Harness::useRunner(StringRef path, StringRef libraryFolder) {
  tools.runner = path;
  auto print = [this](ModuleOp module) {
    return external ? external->print(module) : printIR(module);
  };
  if (Error error = createRunnerBackend(path, libraryFolder, print)
                        .moveInto(backends.front()))
    return error;
  setup.backends.front() = backends.front().get();
  return Error::success();
}
