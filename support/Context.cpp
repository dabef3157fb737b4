//===- Context.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Context.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"

using namespace assay;

std::unique_ptr<MLIRContext>
assay::createContext(const mlir::DialectRegistry &extra) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  mlir::registerBuiltinDialectTranslation(registry);
  mlir::registerLLVMDialectTranslation(registry);
  extra.appendTo(registry);

  auto context =
      std::make_unique<MLIRContext>(registry, MLIRContext::Threading::DISABLED);
  // Users' files carry attributes of dialects that only they have.
  context->allowUnregisteredDialects();
  context->printOpOnDiagnostic(false);
  for (StringRef dialect :
       {"affine", "arith", "async", "bufferization", "cf", "complex", "func",
        "index", "linalg", "math", "memref", "scf", "tensor", "ub", "vector"})
    context->getOrLoadDialect(dialect);
  return context;
}

static const char *findIntegerFlaw(mlir::IntegerAttr literal) {
  if (literal.getType().isIndex())
    return nullptr;
  if (isa<mlir::FloatType>(literal.getType()))
    return "unexpected decimal integer literal for a floating point value";
  auto type = dyn_cast<mlir::IntegerType>(literal.getType());
  if (!type)
    return "integer literal not valid for specified type";
  // A value of another width is printed as a signed number, which may fit.
  llvm::APInt value = literal.getValue();
  return value.isSignedIntN(type.getWidth()) || value.isIntN(type.getWidth())
             ? nullptr
             : "integer constant out of range for attribute";
}

/// Only an assertion and the parser rule these out, so a release build of MLIR
/// makes them and its verifier lets them through. The words are the parser's,
/// since repro.sh looks for them.
static const char *findFlaw(mlir::Attribute literal) {
  if (auto dense = dyn_cast<mlir::DenseElementsAttr>(literal);
      dense && !dense.getType().hasStaticShape())
    return "elements literal type must have static shape";
  if (auto integer = dyn_cast<mlir::IntegerAttr>(literal))
    return findIntegerFlaw(integer);
  if (auto real = dyn_cast<mlir::FloatAttr>(literal);
      real && !isa<mlir::FloatType>(real.getType()))
    return "floating point value not valid for specified type";
  return nullptr;
}

static const char *findFlawedLiteral(Operation *root) {
  const char *flaw = nullptr;
  root->walk([&](Operation *op) {
    if (op->hasTrait<mlir::OpTrait::ConstantLike>())
      if (mlir::Attribute literal = op->getAttr("value"))
        flaw = findFlaw(literal);
    return flaw ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
  });
  return flaw;
}

/// The verifier compares an empty mask's results with nothing.
static bool hasMistypedMask(Operation *root) {
  auto check = [](Operation *op) {
    return op->getName().getStringRef() == "vector.mask" &&
                   op->getRegion(0).front().back().getOperandTypes() !=
                       op->getResultTypes()
               ? mlir::WalkResult::interrupt()
               : mlir::WalkResult::advance();
  };
  return root->walk(check).wasInterrupted();
}

std::optional<std::string> assay::findVerifierError(Operation *op) {
  std::optional<std::string> error;
  mlir::ScopedDiagnosticHandler handler(
      op->getContext(), [&](mlir::Diagnostic &diagnostic) {
        if (!error &&
            diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
          error = diagnostic.str();
      });
  if (failed(mlir::verify(op)))
    return error.value_or("the verifier failed without a message");
  if (const char *flaw = findFlawedLiteral(op))
    return flaw;
  if (hasMistypedMask(op))
    return "'vector.mask' op yields other types than those of its results";
  return std::nullopt;
}

std::string assay::printIR(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os);
  return text;
}
