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
#include "support/Context.h"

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

Error Harness::useOpt(StringRef path) {
  tools.opt = path;
  std::vector<std::string> command = {path.str()};
  for (const std::string &plugin : tools.dialectPlugins)
    command.push_back("--load-dialect-plugin=" + plugin);
  for (const std::string &plugin : tools.passPlugins)
    command.push_back("--load-pass-plugin=" + plugin);
  Expected<std::unique_ptr<ExternalToolchain>> created =
      ExternalToolchain::create(std::move(command),
                                createLinkedToolchain(*setup.context),
                                setup.hangSeconds);
  if (!created)
    return created.takeError();
  setup.toolchain = external = created->get();
  toolchain = std::move(*created);
  return Error::success();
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
