//===- OwnPipeline.cpp - Checks the passes that a user's case asks for ----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/kernels/OwnPipeline.h"

#include "support/Spelling.h"

using namespace assay;

Error assay::checkAnchors(ArrayRef<PassStep> pipeline,
                          const JudgeSetup &setup) {
  MLIRContext &context = *setup.context;
  for (const PassStep &step : pipeline) {
    for (StringRef anchor : step.anchors) {
      auto [dialect, mnemonic] = anchor.split('.');
      // Another tool may have dialects that we lack.
      bool mayExist = !context.getOrLoadDialect(dialect) && !mnemonic.empty() &&
                      !setup.toolchain->isLinked();
      if (anchor == "any" || mayExist || context.isOperationRegistered(anchor))
        continue;
      std::vector<std::string> known;
      for (mlir::RegisteredOperationName op : context.getRegisteredOperations())
        if (op.hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
          known.push_back(op.getStringRef().str());
      return makeError("'" + step.name + "' is nested under '" + anchor +
                       "', which is no op" + suggestNearest(anchor, known));
    }
  }
  return Error::success();
}

Error assay::resolveOwnPipeline(Case &testCase, const JudgeSetup &setup) {
  llvm::erase_if(testCase.pipeline, [&](const PassStep &step) {
    std::optional<PassContract> contract =
        setup.findContract ? setup.findContract(step) : std::nullopt;
    return contract && contract->onlyPreparesRun &&
           !setup.toolchain->hasPass(step.name);
  });
  return setup.toolchain->resolve(testCase.pipeline)
      .moveInto(testCase.pipeline);
}
