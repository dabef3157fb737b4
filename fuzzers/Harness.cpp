//===- Harness.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/Harness.h"

#include "oracles/emitc/EmitCBackend.h"
#include "oracles/native/NativeBackend.h"
#include "oracles/outlining/OutlineAsyncBodies.h"
#include "oracles/toolchain/LinkedToolchain.h"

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
