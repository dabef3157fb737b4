//===- LLVM.h - LLVM's and MLIR's common names ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_LLVM_H
#define ASSAY_SUPPORT_LLVM_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

namespace assay {

using llvm::ArrayRef;
using llvm::cast;
using llvm::dyn_cast;
using llvm::Error;
using llvm::Expected;
using llvm::function_ref;
using llvm::isa;
using llvm::MutableArrayRef;
using llvm::raw_ostream;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;

using mlir::Location;
using mlir::MLIRContext;
using mlir::ModuleOp;
using mlir::Operation;

using OwningModule = mlir::OwningOpRef<ModuleOp>;

inline Error makeError(const Twine &message) {
  return llvm::createStringError(message);
}

} // namespace assay

#endif // ASSAY_SUPPORT_LLVM_H
