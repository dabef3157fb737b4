//===- IRMutator.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/IRMutator.h"

#include "generators/CaseGenerator.h"
#include "generators/mutation/Mutate.h"
#include "oracles/interpreter/OpSupport.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Context.h"
#include "support/Nesting.h"

#include "mlir/IR/AsmState.h"
#include "mlir/Parser/Parser.h"

using namespace assay;

static constexpr unsigned newProgramShare = 2;
static constexpr unsigned maxTries = 12;

OwningModule assay::parseValidIR(StringRef text, MLIRContext &context) {
  if (llvm::errorToBool(checkNesting(text, "input", defaultMaxNesting)))
    return nullptr;
  mlir::ScopedDiagnosticHandler silence(&context, [](mlir::Diagnostic &) {});
  mlir::FallbackAsmResourceMap resources;
  mlir::ParserConfig config(&context, /*verifyAfterParse=*/false, &resources);
  // The lexer needs a null character at the end.
  OwningModule module = mlir::parseSourceString<ModuleOp>(text.str(), config);
  if (!module || findVerifierError(*module))
    return nullptr;
  return module;
}

/// A generated program after its passes, which bring in the ops of lower
/// levels.
static std::string generate(MLIRContext &context, Choices &choices) {
  std::unique_ptr<Toolchain> toolchain = createLinkedToolchain(context);
  static const PassCatalog catalog = PassCatalog::standard();
  Case drawn = CaseGenerator(context, choices.pick(allProfiles),
                             getStandardRecipes(), catalog)
                   .generateCase(choices)
                   .testCase;
  drawn.pipeline.resize(choices.below(drawn.pipeline.size() + 1));
  std::string text = printIR(*drawn.program);
  Expected<Pipeline> steps = toolchain->resolve(drawn.pipeline);
  if (llvm::errorToBool(steps.takeError()))
    return text;
  for (const PassStep &step : *steps)
    if (toolchain->run(step, drawn.program).status != PassResult::Status::Done)
      return text;
  return printIR(*drawn.program);
}

/// Gives nothing if the edit is seen to fail without a parse.
static std::string edit(ModuleOp module, StringRef text, Choices &choices) {
  if (choices.percent(60))
    return editTokens(text, choices);
  OwningModule mutant = mutate(module, choices, {{}, interp::canRun});
  return mutant ? printIR(*mutant) : "";
}

std::string assay::mutateIR(StringRef text, MLIRContext &context,
                            Choices &choices) {
  mlir::ScopedDiagnosticHandler silence(&context, [](mlir::Diagnostic &) {});
  OwningModule module = parseValidIR(text, context);
  if (!module || module->getBody()->empty() ||
      choices.percent(newProgramShare)) {
    std::string generated = generate(context, choices);
    return parseValidIR(generated, context) ? generated : "";
  }

  // Comments and resources would draw edits that change nothing.
  bool isBare = text.starts_with("module") && !text.contains("{-#");
  std::string current = isBare ? text.str() : printIR(*module);
  std::string result;
  int64_t numEdits = choices.between(1, 3);
  for (unsigned tries = 0; tries < maxTries && numEdits > 0; ++tries) {
    std::string edited = edit(*module, current, choices);
    if (edited.empty() || edited == current)
      continue;
    if (OwningModule valid = parseValidIR(edited, context)) {
      module = std::move(valid);
      result = current = std::move(edited);
      --numEdits;
    }
  }
  return result;
}
