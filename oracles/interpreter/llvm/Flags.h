//===- Flags.h - The flags of ops of the llvm dialect ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_LLVM_FLAGS_H
#define ASSAY_ORACLES_INTERPRETER_LLVM_FLAGS_H

#include "oracles/interpreter/Arithmetic.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace assay::interp {

inline FastMath getLLVMFastMath(Operation *op) {
  auto flagged = dyn_cast<mlir::LLVM::FastmathFlagsInterface>(op);
  mlir::LLVM::FastmathFlagsAttr flags =
      flagged ? flagged.getFastmathAttr() : nullptr;
  if (!flags || flags.getValue() == mlir::LLVM::FastmathFlags::none)
    return FastMath::none;
  // The two dialects spell the flags alike, and number them differently.
  return *mlir::arith::symbolizeFastMathFlags(
      stringifyFastmathFlags(flags.getValue()));
}

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_LLVM_FLAGS_H
