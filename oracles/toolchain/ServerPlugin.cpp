//===- ServerPlugin.cpp - Keeps an opt tool alive for many jobs -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Starting mlir-opt costs as much as fifty passes. A tool that is built on our
// own release of MLIR loads this plugin, whose one pass never ends: it reads
// jobs from standard input and runs them with the tool's dialects and passes.
// Whatever is unusual, such as a crash, is left to a process of its own.
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/OptJob.h"
#include "support/Fingerprint.h"
#include "support/process/Channel.h"
#include "support/process/Packets.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringSet.h"

#include <deque>
#include <unistd.h>

using namespace assay;
using namespace assay::external;
using Kind = ServerReply::Kind;

static llvm::SmallPtrSet<mlir::Dialect *, 16> findDialects(ModuleOp module) {
  llvm::SmallPtrSet<mlir::Dialect *, 16> dialects;
  module.walk([&](Operation *op) { dialects.insert(op->getDialect()); });
  dialects.erase(nullptr);
  return dialects;
}

namespace {
class Server {
public:
  explicit Server(const mlir::DialectRegistry &registry)
      : registry(registry),
        context(registry, MLIRContext::Threading::DISABLED) {
    context.allowUnregisteredDialects();
    context.printOpOnDiagnostic(false);
    context.getDiagEngine().registerHandler([](mlir::Diagnostic &diagnostic) {
      if (diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
        llvm::errs() << "error: " << diagnostic << "\n";
    });
  }

  ServerReply serve(const OptJob &job);

private:
  ModuleOp read(const std::string &text);
  ModuleOp remember(std::string text, OwningModule module);
  std::unique_ptr<mlir::PassManager> createManager(StringRef pipeline);
  const llvm::StringSet<> &getDialectsLoadedBy(StringRef dialect);
  bool usesUndeclaredDialect(ModuleOp input, ModuleOp output,
                             const mlir::PassManager &manager);

  const mlir::DialectRegistry &registry;
  MLIRContext context;
  /// A job mostly starts from the input or the output of one just before it.
  std::deque<std::pair<std::string, OwningModule>> recent;
  /// By pipeline, and by how many dialects they could ask for patterns.
  std::map<std::pair<std::string, size_t>, std::unique_ptr<mlir::PassManager>>
      reused;
  llvm::StringMap<llvm::StringSet<>> loadedBy;
};

struct ServerPass : mlir::PassWrapper<ServerPass, mlir::OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ServerPass)

  StringRef getArgument() const override { return serverPass; }
  void runOnOperation() override {
    Server server(getContext().getDialectRegistry());
    while (std::optional<std::string> job = readPacket(STDIN_FILENO))
      writePacket(STDIN_FILENO,
                  Codec::encode(server.serve(Codec::decode<OptJob>(*job))));
    _exit(0);
  }
};
} // namespace

ModuleOp Server::remember(std::string text, OwningModule module) {
  constexpr size_t maxRecent = 32;
  if (recent.size() == maxRecent)
    recent.pop_back();
  return *recent.emplace_front(std::move(text), std::move(module)).second;
}

ModuleOp Server::read(const std::string &text) {
  for (auto entry = recent.begin(); entry != recent.end(); ++entry) {
    if (entry->first != text)
      continue;
    std::rotate(recent.begin(), entry, std::next(entry));
    return *recent.front().second;
  }
  OwningModule module =
      mlir::parseSourceString<ModuleOp>(text, &context, "<stdin>");
  return module ? remember(text, std::move(module)) : nullptr;
}

std::unique_ptr<mlir::PassManager> Server::createManager(StringRef pipeline) {
  llvm::FailureOr<mlir::OpPassManager> passes =
      mlir::parsePassPipeline(pipeline);
  if (failed(passes))
    return nullptr;
  auto manager = std::make_unique<mlir::PassManager>(&context);
  static_cast<mlir::OpPassManager &>(*manager) = std::move(*passes);
  return manager;
}

const llvm::StringSet<> &Server::getDialectsLoadedBy(StringRef dialect) {
  auto [entry, isNew] = loadedBy.try_emplace(dialect);
  if (isNew) {
    MLIRContext fresh(registry, MLIRContext::Threading::DISABLED);
    fresh.getOrLoadDialect(dialect);
    for (mlir::Dialect *loaded : fresh.getLoadedDialects())
      entry->second.insert(loaded->getNamespace());
  }
  return entry->second;
}

/// A pass that forgets a dependent dialect gets away with it here, where
/// earlier jobs have loaded many.
bool Server::usesUndeclaredDialect(ModuleOp input, ModuleOp output,
                                   const mlir::PassManager &manager) {
  auto given = findDialects(input), added = findDialects(output);
  added.remove_if(
      [&](mlir::Dialect *dialect) { return given.contains(dialect); });
  if (added.empty())
    return false;
  mlir::DialectRegistry declared;
  manager.getDependentDialects(declared);
  auto roots = llvm::to_vector_of<StringRef>(declared.getDialectNames());
  for (mlir::Dialect *dialect : given)
    roots.push_back(dialect->getNamespace());
  return llvm::any_of(added, [&](mlir::Dialect *dialect) {
    StringRef name = dialect->getNamespace();
    return !llvm::is_contained(roots, name) &&
           llvm::none_of(roots, [&](StringRef root) {
             return getDialectsLoadedBy(root).contains(name);
           });
  });
}

ServerReply Server::serve(const OptJob &job) {
  ModuleOp input = read(job.input);
  if (!input)
    return {Kind::NeedsOwnProcess};
  std::unique_ptr<mlir::PassManager> single;
  auto &manager =
      job.reusesPasses
          ? reused[{job.pipeline, context.getLoadedDialects().size()}]
          : single;
  if (!manager)
    manager = createManager(job.pipeline);
  if (!manager)
    return {Kind::Failed};

  // What a failed pass leaves may crash when it is erased, so that is leaked.
  ModuleOp output = input.clone();
  manager->enableVerifier(false);
  if (failed(manager->run(output)))
    return {Kind::Failed};
  if (getFingerprint(output) == getFingerprint(input)) {
    output.erase();
    return {Kind::Unchanged};
  }
  if (job.verifies && failed(mlir::verify(output)))
    return {Kind::Failed};
  if (usesUndeclaredDialect(input, output, *manager))
    return {Kind::NeedsOwnProcess};

  ServerReply reply{Kind::Changed};
  mlir::OpPrintingFlags flags;
  if (job.printsGeneric)
    flags.printGenericOpForm();
  if (job.verifies)
    flags.assumeVerified();
  llvm::raw_string_ostream os(reply.output);
  output->print(os, flags);
  if (job.verifies)
    remember(reply.output, output);
  return reply;
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "AssayServer", "1",
          [] { mlir::PassRegistration<ServerPass>(); }};
}
