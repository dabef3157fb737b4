//===- PatternWatcher.cpp - Following a pass's patterns -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/blame/PatternWatcher.h"

#include "mlir/Rewrite/PatternApplicator.h"

using namespace assay;
using mlir::tracing::Action;

static std::string shortenPatternName(StringRef debugName) {
  std::string name = debugName.str();
  for (StringRef noise : {"(anonymous namespace)::", "{anonymous}::", "mlir::"})
    for (size_t at; (at = name.find(noise)) != std::string::npos;)
      name.erase(at, noise.size());
  return name;
}

/// Patterns that are mere functions have no name, so their op stands in.
static std::string namePattern(StringRef debugName, StringRef root) {
  if (debugName.empty() || debugName.contains("FnPattern"))
    return ("pattern of " + root).str();
  return shortenPatternName(debugName);
}

bool assay::isCanonicalization(StringRef name, MLIRContext &context) {
  static llvm::StringMap<bool> answers;
  auto [answer, isNew] = answers.try_emplace(name);
  if (!isNew)
    return answer->second;
  mlir::RewritePatternSet patterns(&context);
  for (mlir::Dialect *dialect : context.getLoadedDialects())
    dialect->getCanonicalizationPatterns(patterns);
  for (mlir::RegisteredOperationName op : context.getRegisteredOperations())
    op.getCanonicalizationPatterns(patterns, &context);
  for (const auto &pattern : patterns.getNativePatterns()) {
    std::optional<mlir::OperationName> root = pattern->getRootKind();
    answer->second |= namePattern(pattern->getDebugName(),
                                  root ? root->getStringRef() : "") == name;
  }
  return answer->second;
}

Operation *PatternWatcher::Attempt::getRoot() const {
  return cast<Operation *>(action.getContextIRUnits().front());
}

std::string PatternWatcher::Attempt::getName() const {
  std::string text;
  llvm::raw_string_ostream os(text);
  action.print(os);
  return namePattern(StringRef(text).split("pattern: ").second,
                     getRoot()->getName().getStringRef());
}

PatternWatcher::PatternWatcher(MLIRContext &context,
                               std::function<void(const Attempt &)> onAttempt)
    : context(context) {
  context.registerActionHandler(
      [this, onAttempt](function_ref<void()> apply, const Action &action) {
        bool isPattern = isa<mlir::ApplyPatternAction>(action);
        bool isConversion = action.getTag() == "apply-conversion";
        depth += isPattern;
        numConversions += isConversion;
        if (isPattern)
          onAttempt({action, apply, numConversions > 0, depth > 1});
        else
          apply();
        depth -= isPattern;
        numConversions -= isConversion;
      });
}
