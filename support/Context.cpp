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
       {"affine", "arith", "async", "bufferization", "cf", "func", "index",
        "linalg", "math", "memref", "scf", "tensor", "ub", "vector"})
    context->getOrLoadDialect(dialect);
  return context;
}

/// Only an assertion and the parser rule these out, so a release build of MLIR
/// makes them and its verifier lets them through.
static bool hasDynamicLiteral(Operation *root) {
  auto check = [](Operation *op) {
    auto literal = op->hasTrait<mlir::OpTrait::ConstantLike>()
                       ? op->getAttrOfType<mlir::DenseElementsAttr>("value")
                       : nullptr;
    return literal && !literal.getType().hasStaticShape()
               ? mlir::WalkResult::interrupt()
               : mlir::WalkResult::advance();
  };
  return root->walk(check).wasInterrupted();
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
  if (hasDynamicLiteral(op))
    return "elements literal type must have static shape";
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
