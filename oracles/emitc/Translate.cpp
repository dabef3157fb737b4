//===- Translate.cpp - Turns a lowered case into C ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR's conversions leave three things that ordinary cases need: prints, frees
// and the use of a heap buffer as an array. They are filled in here, after the
// passes under test.
//
//===----------------------------------------------------------------------===//

#include "oracles/emitc/Translate.h"

#include "oracles/emitc/EmitCBackend.h"
#include "oracles/emitc/PlanForC.h"
#include "oracles/lowering/Planner.h"
#include "oracles/lowering/Rejection.h"
#include "support/process/Activity.h"

#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Target/Cpp/CppEmitter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using namespace assay::c;
using mlir::FunctionOpInterface;
using mlir::OpBuilder;
using mlir::Type;
using mlir::UnrealizedConversionCastOp;
using mlir::Value;
namespace emitc = mlir::emitc;

bool assay::routeDeclaresAtTop(uint64_t route) {
  return chooseByRoute(route, "declare at top");
}

/// The C name of a scalar type; empty for any other.
static std::string getScalarName(Type type) {
  if (isa<mlir::IndexType, emitc::SizeTType>(type))
    return "size_t";
  if (type.isInteger(1))
    return "bool";
  if (type.isInteger())
    return llvm::formatv("{0}int{1}_t", type.isUnsignedInteger() ? "u" : "",
                         type.getIntOrFloatBitWidth());
  if (type.isF32())
    return "float";
  return type.isF64() ? "double" : "";
}

/// The prelude's function that observes a scalar. C's conversion of the
/// argument extends it as MLIR's runner would.
static StringRef getObserver(Type type) {
  if (isa<mlir::FloatType>(type))
    return type.isF32() ? "assay_float" : "assay_double";
  return type.isInteger() && !type.isUnsignedInteger() ? "assay_signed"
                                                       : "assay_unsigned";
}

static Value skipCasts(Value value) {
  while (auto cast = value.getDefiningOp<UnrealizedConversionCastOp>()) {
    if (cast.getInputs().size() != 1)
      break;
    value = cast.getInputs().front();
  }
  return value;
}

static void replaceByCall(Operation *op, StringRef callee,
                          mlir::ValueRange operands = {}) {
  OpBuilder builder(op);
  emitc::CallOpaqueOp::create(builder, op->getLoc(), mlir::TypeRange(), callee,
                              llvm::map_to_vector(operands, skipCasts));
  op->erase();
}

static void replacePrint(mlir::vector::PrintOp print) {
  if (Value value = print.getSource())
    return replaceByCall(print, getObserver(value.getType()), value);
  if (print.getPunctuation() == mlir::vector::PrintPunctuation::Open)
    return replaceByCall(print, "assay_open");
  if (print.getPunctuation() == mlir::vector::PrintPunctuation::Close)
    return replaceByCall(print, "assay_close");
  print.erase();
}

namespace {
class Translator {
public:
  Translator(ModuleOp module, const RunSettings &settings, Unit &unit)
      : module(module), settings(settings), unit(unit) {}

  std::optional<Outcome> translate();

private:
  void resolveCast(UnrealizedConversionCastOp cast);
  void fillGaps();
  void renameSymbols();
  bool defineExternal(FunctionOpInterface function, StringRef name);
  bool defineStart(FunctionOpInterface entry);

  ModuleOp module;
  const RunSettings &settings;
  Unit &unit;
  unsigned numHeapArrays = 0;
  /// Our definitions, which follow MLIR's.
  std::string epilogue;
  llvm::raw_string_ostream os{epilogue};
};
} // namespace

void Translator::resolveCast(UnrealizedConversionCastOp cast) {
  if (cast.getNumResults() != 1)
    return;
  Value result = cast.getResult(0);
  Value source = skipCasts(result);
  if (source == result)
    return;
  if (source.getType() == result.getType() ||
      (getScalarName(source.getType()) == "size_t" &&
       getScalarName(result.getType()) == "size_t"))
    return result.replaceAllUsesWith(source);

  auto array = dyn_cast<emitc::ArrayType>(result.getType());
  if (!array || !isa<emitc::PointerType>(source.getType()))
    return;
  std::string name = llvm::formatv("heap{0}", numHeapArrays++);
  std::string element = getScalarName(array.getElementType());
  std::string sizes;
  for (int64_t size : array.getShape())
    sizes += llvm::formatv("[{0}]", size);
  // Neither language lets a label precede, or a goto pass, an initialisation.
  std::string declaration = "; " + element + " (*" + name + ")" + sizes + "; " +
                            name + " = (" + element + " (*)" + sizes + ") {};";
  OpBuilder builder(cast);
  emitc::VerbatimOp::create(builder, cast.getLoc(), declaration, source);
  result.replaceAllUsesWith(emitc::LiteralOp::create(builder, cast.getLoc(),
                                                     array, "(*" + name + ")"));
}

void Translator::fillGaps() {
  module.getContext()->loadDialect<emitc::EmitCDialect>();
  SmallVector<UnrealizedConversionCastOp> casts;
  module.walk([&](Operation *op) {
    if (auto print = dyn_cast<mlir::vector::PrintOp>(op))
      replacePrint(print);
    else if (isa<mlir::memref::DeallocOp>(op))
      replaceByCall(op, "free", op->getOperands());
    else if (auto cast = dyn_cast<UnrealizedConversionCastOp>(op))
      casts.push_back(cast);
  });
  for (UnrealizedConversionCastOp cast : casts)
    resolveCast(cast);
  while (true) {
    auto *firstDead = llvm::partition(
        casts, [](Operation *cast) { return !cast->use_empty(); });
    if (firstDead == casts.end())
      return;
    std::for_each(firstDead, casts.end(), [](Operation *op) { op->erase(); });
    casts.erase(firstDead, casts.end());
  }
}

/// Whether the C library defines this function, as it does for the native road.
static bool isMathFunction(FunctionOpInterface function) {
  StringRef name = function.getName();
  auto isKnown = [](StringRef name) {
    return llvm::is_contained(
        {"acos",  "acosh", "asin", "asinh", "atan",  "atan2",     "atanh",
         "cbrt",  "ceil",  "cos",  "cosh",  "erf",   "erfc",      "exp",
         "exp2",  "expm1", "fabs", "floor", "fma",   "fmod",      "log",
         "log10", "log1p", "log2", "pow",   "round", "roundeven", "sin",
         "sinh",  "sqrt",  "tan",  "tanh",  "trunc"},
        name);
  };
  return function.isExternal() &&
         (isKnown(name) || (name.consume_back("f") && isKnown(name)));
}

/// Gives each symbol a name that is valid in C and that no other case has.
void Translator::renameSymbols() {
  llvm::DenseMap<mlir::StringAttr, mlir::StringAttr> newNames;
  for (auto symbol : module.getOps<mlir::SymbolOpInterface>()) {
    auto function = dyn_cast<FunctionOpInterface>(*symbol);
    if (function && isMathFunction(function))
      continue;
    std::string name = llvm::formatv("{0}{1}_{2}", unitPrefix, newNames.size(),
                                     symbol.getName());
    std::replace_if(
        name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c); },
        '_');
    auto newName = mlir::StringAttr::get(module.getContext(), name);
    newNames[symbol.getNameAttr()] = newName;
    symbol.setName(newName);
  }
  module.walk([&](Operation *op) {
    for (mlir::NamedAttribute attribute : op->getAttrDictionary())
      if (auto use = dyn_cast<mlir::FlatSymbolRefAttr>(attribute.getValue()))
        if (mlir::StringAttr newName = newNames.lookup(use.getAttr()))
          op->setAttr(attribute.getName(),
                      mlir::FlatSymbolRefAttr::get(newName));
  });
}

static bool areScalars(ArrayRef<Type> types) {
  return llvm::none_of(types,
                       [](Type type) { return getScalarName(type).empty(); });
}

bool Translator::defineExternal(FunctionOpInterface function, StringRef name) {
  ArrayRef<Type> inputs = function.getArgumentTypes();
  ArrayRef<Type> results = function.getResultTypes();
  if (!areScalars(inputs) || !areScalars(results) || results.size() > 1)
    return false;
  os << (results.empty() ? "void" : getScalarName(results.front())) << " "
     << function.getName() << "(";
  llvm::interleaveComma(llvm::enumerate(inputs), os, [&](auto input) {
    os << getScalarName(input.value()) << " a" << input.index();
  });
  os << ") {\n";

  bool isPrinter = llvm::is_contained(
      {"printI64", "printU64", "printF32", "printF64", "printOpen",
       "printClose", "printComma", "printNewline", "printFlops"},
      name);
  if (!isPrinter)
    os << "  assay_call(\"" << llvm::toHex(name) << "\");\n";
  if (name == "printOpen" || name == "printClose")
    os << "  assay_" << name.drop_front(strlen("print")).lower() << "();\n";
  if (name != "printFlops")
    for (auto [index, type] : llvm::enumerate(inputs))
      os << "  " << getObserver(type) << "(a" << index << ");\n";
  if (!isPrinter)
    os << "  assay_return();\n";
  os << (results.empty() ? "}\n" : "  return 0;\n}\n");
  return true;
}

bool Translator::defineStart(FunctionOpInterface entry) {
  ArrayRef<Type> results = entry.getResultTypes();
  if (entry.getNumArguments() != 0 || !areScalars(results))
    return false;
  os << "void " << unitPrefix << "start(void) {\n  ";
  if (results.empty()) {
    os << entry.getName() << "();\n";
  } else if (results.size() == 1) {
    os << getObserver(results.front()) << "(" << entry.getName() << "());\n";
  } else {
    os << "auto results = " << entry.getName() << "();\n";
    for (auto [index, type] : llvm::enumerate(results))
      os << "  " << getObserver(type) << "(std::get<" << index
         << ">(results));\n";
  }
  os << "}\n";
  return true;
}

/// MLIR emits no prototypes, so a function must precede its callers.
static void declareFunctionsFirst(ModuleOp module) {
  auto builder = OpBuilder::atBlockBegin(module.getBody());
  for (auto function : llvm::to_vector(module.getOps<emitc::FuncOp>()))
    if (!function.isExternal())
      emitc::DeclareFuncOp::create(builder, function.getLoc(),
                                   function.getName());
  for (Operation &op : llvm::make_early_inc_range(*module.getBody())) {
    auto function = dyn_cast<FunctionOpInterface>(op);
    if (isa<emitc::GlobalOp>(op) || (function && function.isExternal()))
      op.moveBefore(module.getBody(), module.getBody()->begin());
  }
}

std::optional<Outcome> Translator::translate() {
  auto refuse = [](const Twine &what) {
    return Outcome::unsupported("no lowering to C: " + what);
  };
  if (std::optional<std::string> obstacle = findObstacle(OpInventory(module)))
    return refuse(*obstacle);
  fillGaps();
  OpInventory ops(module);
  for (StringRef tolerated : {"builtin.", "cf."})
    if (auto op = ops.findOpOutside({"emitc.", "cf.", tolerated}))
      return refuse(*op);

  auto entry = module.lookupSymbol<FunctionOpInterface>(settings.entry);
  SmallVector<std::pair<FunctionOpInterface, StringRef>> externals;
  for (auto function : module.getOps<FunctionOpInterface>()) {
    if (function.isExternal() && !isMathFunction(function))
      externals.emplace_back(function, function.getName());
    unit.needsCpp |= function.getNumResults() > 1;
  }
  renameSymbols();
  declareFunctionsFirst(module);
  for (auto [function, name] : externals)
    if (!defineExternal(function, name))
      return refuse("the signature of @" + name);
  if (!entry || !defineStart(entry))
    return refuse("the entry @" + settings.entry);

  std::string error;
  mlir::ScopedDiagnosticHandler handler(module.getContext(),
                                        [&](mlir::Diagnostic &diagnostic) {
                                          if (error.empty())
                                            error = diagnostic.str();
                                        });
  llvm::raw_string_ostream text(unit.text);
  bool declaresAtTop = ops.has({"cf."}) || routeDeclaresAtTop(settings.route);
  ActivityScope activity(Activity::Codegen);
  if (failed(emitc::translateToCpp(module, text, declaresAtTop)))
    return getRejection(Circumstance::RejectedByTranslator,
                        rejectedByTranslator + ": " + error);
  text << "\n" << epilogue;
  return std::nullopt;
}

std::optional<Outcome> c::translate(ModuleOp module,
                                    const RunSettings &settings, Unit &unit) {
  return Translator(module, settings, unit).translate();
}
