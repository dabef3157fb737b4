//===- OwnCodeOnly.cpp - Keeps clang-tidy out of MLIR's headers -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Many checks walk, or map the parents of, every declaration that a file can
// see. With the precompiled header that is six times the rest of the work, for
// warnings that are then dropped. This plugin narrows the walk to what the
// project itself declares.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {
class ScopeNarrower : public ASTConsumer {
  void HandleTranslationUnit(ASTContext &context) override {
    std::vector<Decl *> own;
    for (Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
      if (!context.getSourceManager().isInSystemHeader(
              declaration->getLocation()))
        own.push_back(declaration);
    context.setTraversalScope(own);
  }
};

class OwnCodeOnly : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ScopeNarrower>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

// Clang offers no other way in.
static FrontendPluginRegistry::Add<OwnCodeOnly> registration("own-code-only",
                                                             "");
