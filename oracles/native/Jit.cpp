//===- Jit.cpp - Turns LLVM IR into loaded machine code -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Jit.h"

#include "oracles/native/Boundary.h"
#include "oracles/native/Instrument.h"

#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/ExecutionEngine/Orc/SelfExecutorProcessControl.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Transforms/Coroutines/CoroCleanup.h"
#include "llvm/Transforms/Coroutines/CoroEarly.h"
#include "llvm/Transforms/Coroutines/CoroSplit.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/Scalar/LowerMatrixIntrinsics.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"

using namespace llvm;
using namespace assay::native;

namespace {

/// A target machine with its passes, which cost more to set up than to run.
class CodeGenerator {
public:
  static Expected<std::unique_ptr<CodeGenerator>> create(bool optimize);

  std::unique_ptr<MemoryBuffer> compile(Module &code);

private:
  void runPasses(Module &code, function_ref<ModulePassManager()> build);
  void prepareOptimized(Module &code);
  void prepareUnoptimized(Module &code);

  std::unique_ptr<TargetMachine> machine;
  std::optional<PassBuilder> passBuilder;
  LoopAnalysisManager loopAnalyses;
  FunctionAnalysisManager functionAnalyses;
  CGSCCAnalysisManager callGraphAnalyses;
  ModuleAnalysisManager moduleAnalyses;
  SmallVector<char, 0> object;
  raw_svector_ostream objectStream{object};
  legacy::PassManager emitter;
};

class OrcJit : public Jit {
public:
  explicit OrcJit(std::unique_ptr<orc::LLJIT> jit);

  Expected<const Image *> load(Module &code, bool optimize) override;

private:
  std::unique_ptr<orc::LLJIT> jit;
  orc::ResourceTrackerSP loaded;
  std::unique_ptr<CodeGenerator> generators[2];
  std::string linkError;
};

} // namespace

Expected<std::unique_ptr<CodeGenerator>> CodeGenerator::create(bool optimize) {
  auto builder = orc::JITTargetMachineBuilder::detectHost();
  if (!builder)
    return builder.takeError();
  builder->setCodeGenOptLevel(optimize ? CodeGenOptLevel::Aggressive
                                       : CodeGenOptLevel::None);
  builder->setRelocationModel(Reloc::PIC_);
  builder->setCodeModel(CodeModel::Small);
  builder->getOptions().EnableFastISel = !optimize;
  builder->getOptions().TrapUnreachable = true;
  // By default, LLVM fuses only what fastmath flags allow; make sure of it.
  builder->getOptions().AllowFPOpFusion = FPOpFusion::Strict;
  auto machine = builder->createTargetMachine();
  if (!machine)
    return machine.takeError();

  auto self = std::make_unique<CodeGenerator>();
  self->machine = std::move(*machine);
  PassBuilder &passes = self->passBuilder.emplace(self->machine.get());
  passes.registerModuleAnalyses(self->moduleAnalyses);
  passes.registerCGSCCAnalyses(self->callGraphAnalyses);
  passes.registerFunctionAnalyses(self->functionAnalyses);
  passes.registerLoopAnalyses(self->loopAnalyses);
  passes.crossRegisterProxies(self->loopAnalyses, self->functionAnalyses,
                              self->callGraphAnalyses, self->moduleAnalyses);
  MCContext *unused;
  if (self->machine->addPassesToEmitMC(self->emitter, unused,
                                       self->objectStream))
    return createStringError("LLVM cannot generate code for this machine");
  return self;
}

void CodeGenerator::runPasses(Module &code,
                              function_ref<ModulePassManager()> build) {
  build().run(code, moduleAnalyses);
  loopAnalyses.clear();
  functionAnalyses.clear();
  callGraphAnalyses.clear();
  moduleAnalyses.clear();
}

static auto getDefinitions(Module &code) {
  return make_filter_range(
      code, [](Function &function) { return !function.isDeclaration(); });
}

void CodeGenerator::prepareOptimized(Module &code) {
  runPasses(code, [&] {
    return passBuilder->buildPerModuleDefaultPipeline(OptimizationLevel::O3);
  });
  for (Function &function : getDefinitions(code))
    insertAccessChecks(function);
}

/// Splitting a coroutine makes two copies of it that only `coro.destroy` calls.
static void dropDestroyers(Module &code) {
  for (Function &function : make_early_inc_range(code)) {
    StringRef name = function.getName();
    if (!(name.ends_with(".destroy") || name.ends_with(".cleanup")) ||
        !name.starts_with("coroutine."))
      continue;
    function.replaceAllUsesWith(Constant::getNullValue(function.getType()));
    function.eraseFromParent();
  }
}

void CodeGenerator::prepareUnoptimized(Module &code) {
  bool hasCoroutines = false;
  // Checks come first, so that the accesses to coroutine frames get none.
  for (Function &function : getDefinitions(code)) {
    scalarizeAggregates(function);
    insertAccessChecks(function);
    if (function.isPresplitCoroutine()) {
      hasCoroutines = true;
      function.setName("coroutine." + function.getName().str());
    }
  }
  if (!hasCoroutines)
    return;

  bool destroys = code.getFunction("llvm.coro.destroy");
  runPasses(code, [] {
    ModulePassManager passes;
    // A coroutine that nothing calls would not be split, and could not compile.
    passes.addPass(GlobalDCEPass());
    passes.addPass(CoroEarlyPass());
    passes.addPass(createModuleToPostOrderCGSCCPassAdaptor(CoroSplitPass()));
    return passes;
  });
  if (!destroys)
    dropDestroyers(code);
  runPasses(code, [] {
    ModulePassManager passes;
    passes.addPass(CoroCleanupPass());
    passes.addPass(createModuleToFunctionPassAdaptor(SimplifyCFGPass()));
    return passes;
  });
}

std::unique_ptr<MemoryBuffer> CodeGenerator::compile(Module &code) {
  bool optimizes = machine->getOptLevel() != CodeGenOptLevel::None;
  // No code generator knows these. It is what `-enable-matrix` asks for.
  if (any_of(code, [](const Function &function) {
        return function.getName().starts_with("llvm.matrix.");
      }))
    runPasses(code, [] {
      ModulePassManager passes;
      passes.addPass(createModuleToFunctionPassAdaptor(
          LowerMatrixIntrinsicsPass(/*Minimal=*/true)));
      return passes;
    });
  if (optimizes)
    prepareOptimized(code);
  else
    prepareUnoptimized(code);
  for (Function &function : getDefinitions(code)) {
    fillStackBuffers(function);
    if (!optimizes)
      simplifyForFastSelection(function);
    function.setDoesNotThrow();
    // A large frame must not step over the stack's guard page.
    function.addFnAttr("probe-stack", "inline-asm");
  }
  addImage(code);
  object.clear();
  emitter.run(code);
  return MemoryBuffer::getMemBufferCopy({object.data(), object.size()});
}

OrcJit::OrcJit(std::unique_ptr<orc::LLJIT> jit) : jit(std::move(jit)) {
  this->jit->getExecutionSession().setErrorReporter(
      [this](Error error) { linkError = toString(std::move(error)); });
}

Expected<const Image *> OrcJit::load(Module &code, bool optimize) {
  if (orc::ResourceTrackerSP previous = std::exchange(loaded, nullptr))
    if (Error error = previous->remove())
      return error;
  jit->getExecutionSession().getSymbolStringPool()->clearDeadEntries();

  std::unique_ptr<CodeGenerator> &generator = generators[optimize];
  if (!generator)
    if (Error error = CodeGenerator::create(optimize).moveInto(generator))
      return error;
  code.setTargetTriple(jit->getTargetTriple());
  code.setDataLayout(jit->getDataLayout());

  loaded = jit->getMainJITDylib().createResourceTracker();
  if (Error error = jit->addObjectFile(loaded, generator->compile(code)))
    return error;
  linkError.clear();
  Expected<orc::ExecutorAddr> image = jit->lookup(imageName);
  if (!image) {
    std::string message = toString(image.takeError());
    return createStringError(linkError.empty() ? message : linkError);
  }
  return image->toPtr<const Image *>();
}

Expected<std::unique_ptr<Jit>> Jit::create(ArrayRef<RuntimeSymbol> runtime) {
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  // The default dispatcher may start threads, after which we could not fork.
  auto process = orc::SelfExecutorProcessControl::Create(
      nullptr, std::make_unique<orc::InPlaceTaskDispatcher>());
  if (!process)
    return process.takeError();
  auto jit = orc::LLJITBuilder()
                 .setExecutorProcessControl(std::move(*process))
                 .setPlatformSetUp(orc::setUpInactivePlatform)
                 .create();
  if (!jit)
    return jit.takeError();

  orc::SymbolMap symbols;
  for (const RuntimeSymbol &symbol : runtime)
    symbols[(*jit)->mangleAndIntern(symbol.name)] = {
        orc::ExecutorAddr::fromPtr(symbol.address),
        JITSymbolFlags::Exported | JITSymbolFlags::Callable};
  if (Error error = (*jit)->getMainJITDylib().define(
          orc::absoluteSymbols(std::move(symbols))))
    return error;
  return std::make_unique<OrcJit>(std::move(*jit));
}
