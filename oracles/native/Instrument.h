//===- Instrument.h - Our changes to a program's LLVM IR ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_INSTRUMENT_H
#define ASSAY_ORACLES_NATIVE_INSTRUMENT_H

namespace llvm {
class Function;
} // namespace llvm

namespace assay::native {

/// Checks each memory access that is not plainly within bounds.
void insertAccessChecks(llvm::Function &function);

/// Fills each alloca, which would otherwise show what earlier calls left there.
void fillStackBuffers(llvm::Function &function);

/// Takes memref descriptors and other aggregates apart, and erases what is then
/// unused. LLVM's fast instruction selector gives up on them, and the other one
/// costs several times as much.
void scalarizeAggregates(llvm::Function &function);

/// Rewrites the terminators and the calling conventions that the fast selector
/// gives up on. All definitions of a module must get this, or none.
void simplifyForFastSelection(llvm::Function &function);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_INSTRUMENT_H
