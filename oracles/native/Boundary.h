//===- Boundary.h - Connects a program to the harness ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_BOUNDARY_H
#define ASSAY_ORACLES_NATIVE_BOUNDARY_H

#include "oracles/native/Program.h"
#include "oracles/outcome/Outcome.h"

#include "llvm/ADT/StringSet.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace assay::native {

/// Adds a function that calls the entry and hands over its results. Binds each
/// declaration that is not among `runtimeNames` to a library, or gives it a
/// body that hands over its arguments.
Expected<std::vector<Crossing>>
addBoundary(llvm::Module &code, StringRef entry, const Outcome &source,
            const llvm::StringSet<> &runtimeNames, MLIRContext &context);

/// Defines the program's Image. This comes last, so as not to hinder the
/// optimiser.
void addImage(llvm::Module &code);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_BOUNDARY_H
