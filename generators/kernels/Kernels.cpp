//===- Kernels.cpp - Finds the code to run in a file without main ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/kernels/Kernels.h"

#include "support/Context.h"
#include "support/Spelling.h"

#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

using namespace assay;
using namespace mlir;

bool assay::needsCaller(const Case &testCase) {
  auto entry = ModuleOp(testCase.program.get())
                   .lookupSymbol<FunctionOpInterface>(testCase.settings.entry);
  return !entry || entry.isExternal() || entry.getNumArguments() > 0;
}

Error assay::checkEntry(const Case &testCase) {
  const std::string &entry = testCase.settings.entry;
  if (entry == RunSettings().entry || !needsCaller(testCase))
    return Error::success();
  std::vector<std::string> names =
      KernelIndex(*testCase.program).listFunctions();
  if (llvm::is_contained(names, entry))
    return Error::success();
  return makeError(testCase.name + ": there is no function @" + entry +
                   suggestNearest(entry, names));
}

KernelProgram KernelProgram::clone() const {
  ModuleOp copy = module.get().clone();
  return {copy,
          copy.lookupSymbol<func::FuncOp>(func::FuncOp(function).getName()),
          scopes};
}

std::optional<PassStep> KernelProgram::retarget(PassStep step) const {
  for (StringRef scope : scopes) {
    if (step.anchors.empty())
      break;
    if (step.anchors.front() != scope && step.anchors.front() != "any")
      return std::nullopt;
    step.anchors.erase(step.anchors.begin());
  }
  return step;
}

static bool isScope(Operation *op) {
  return op->hasTrait<OpTrait::SymbolTable>() && op->getNumRegions() == 1 &&
         op->getRegion(0).hasOneBlock();
}

static bool isSchedule(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  return dialect == "transform" || dialect == "pdl";
}

/// MLIR's own search gives up at an unregistered op with a region.
static void forEachUsedSymbol(Operation *root,
                              llvm::function_ref<void(StringAttr)> visit) {
  root->walk([&](Operation *op) {
    op->getAttrDictionary().walk<WalkOrder::PreOrder>([&](SymbolRefAttr use) {
      visit(use.getRootReference());
      return WalkResult::skip();
    });
  });
}

KernelIndex::KernelIndex(ModuleOp module) { addScope(module, nullptr, ""); }

void KernelIndex::addScope(Operation *op, const Scope *parent,
                           const std::string &prefix) {
  Scope &scope = *scopes.emplace_back(new Scope{op, parent});
  unsigned numUnnamed = 0;
  for (Operation &inner : op->getRegion(0).front()) {
    auto symbol =
        inner.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
    std::string name = prefix + "@" + (symbol ? symbol.str() : "");
    if (symbol)
      scope.symbols[symbol] = &inner;
    auto function = dyn_cast<func::FuncOp>(inner);
    if (function && !function.isExternal())
      entries[name] = {&scope, function};
    else if (isScope(&inner))
      addScope(
          &inner, &scope,
          (symbol ? name : prefix + "module " + std::to_string(++numUnnamed)) +
              "::");
    else if (!symbol && !isSchedule(&inner) &&
             !inner.hasTrait<OpTrait::IsTerminator>())
      scope.looseOps.push_back(&inner);
  }
  entries[prefix + "(outside functions)"] = {&scope, nullptr};
}

std::vector<std::string> KernelIndex::findKernels(StringRef entry) const {
  std::vector<std::string> kernels;
  for (auto [name, found] : entries)
    if (found.function && found.function.getName() == entry)
      kernels.push_back(name);
  if (entry != RunSettings().entry ||
      llvm::is_contained(kernels, "@" + entry.str()))
    return kernels;

  llvm::DenseSet<Operation *> used;
  for (const auto &[name, found] : entries) {
    Operation *function = found.function;
    const Scope *scope = found.scope;
    for (Operation *user :
         function ? ArrayRef(function) : ArrayRef(scope->looseOps))
      forEachUsedSymbol(user, [&](StringAttr symbol) {
        if (Operation *callee = scope->symbols.lookup(symbol); callee != user)
          used.insert(callee);
      });
  }
  kernels.clear();
  for (auto [name, found] : entries)
    if (found.function ? !used.contains(found.function)
                       : !found.scope->looseOps.empty())
      kernels.push_back(name);
  return kernels;
}

std::vector<std::string> KernelIndex::listFunctions() const {
  std::vector<std::string> names;
  for (auto [name, found] : entries)
    if (found.function)
      names.push_back(found.function.getName().str());
  return names;
}

static func::FuncOp wrapInFunction(ArrayRef<Operation *> ops, ModuleOp module) {
  OpBuilder builder(module.getContext());
  auto function = func::FuncOp::create(
      ops.empty() ? module.getLoc() : ops[0]->getLoc(), "outside_functions",
      builder.getFunctionType({}, {}));
  builder.setInsertionPointToStart(function.addEntryBlock());
  IRMapping mapping;
  for (Operation *op : ops)
    builder.clone(*op, mapping);
  // In a module, a use may come before its definition.
  function.walk([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      use.set(mapping.lookupOrDefault(use.get()));
  });
  func::ReturnOp::create(builder, function.getLoc());
  SymbolTable(module).insert(function);
  return function;
}

std::optional<KernelProgram> KernelIndex::extract(StringRef name,
                                                  bool withNeighbours) const {
  auto [scope, function] = entries.lookup(name.str());
  if (!scope)
    return std::nullopt;

  llvm::SetVector<Operation *> needed;
  auto addUsedSymbols = [&, scope = scope](Operation *user) {
    forEachUsedSymbol(user, [&](StringAttr symbol) {
      if (Operation *op = scope->symbols.lookup(symbol))
        needed.insert(op);
    });
  };
  if (function)
    needed.insert(function);
  else
    llvm::for_each(scope->looseOps, addUsedSymbols);
  if (withNeighbours)
    needed.insert_range(llvm::make_second_range(scope->symbols));
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
  for (size_t i = 0; i < needed.size(); ++i)
    addUsedSymbols(needed[i]);
  SmallVector<Operation *> ops = needed.takeVector();
  llvm::sort(ops, std::mem_fn(&Operation::isBeforeInBlock));

  KernelProgram program{ModuleOp::create(scope->op->getLoc())};
  ModuleOp module = *program.module;
  for (const Scope *outer = scope; outer; outer = outer->parent) {
    if (outer->parent)
      program.scopes.insert(program.scopes.begin(),
                            outer->op->getName().getStringRef());
    // The data layout is among them.
    for (NamedAttribute attribute : outer->op->getDiscardableAttrs())
      if (attribute.getName().strref().contains('.') &&
          !module->hasAttr(attribute.getName()))
        module->setAttr(attribute.getName(), attribute.getValue());
  }
  IRMapping mapping;
  for (Operation *op : ops) {
    module.push_back(op->clone(mapping));
    if (op == function)
      program.function = cast<func::FuncOp>(module.getBody()->back());
  }
  if (!function)
    program.function = wrapInFunction(scope->looseOps, module);

  if (findVerifierError(module))
    return std::nullopt;
  SymbolTable symbols(module);
  if (Operation *namesake = symbols.lookup(RunSettings().entry))
    if (failed(symbols.renameToUnique(namesake, {})))
      return std::nullopt;
  return program;
}
