//===- References.h - Trusted lowerings of dialects that the interpreter lacks
//===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_LOWERING_REFERENCES_H
#define ASSAY_ORACLES_LOWERING_REFERENCES_H

#include "support/case/Pipeline.h"

namespace assay {

/// The passes that turn the tosa ops of `module` into ops that the interpreter
/// has. Empty if there are none.
Pipeline planReferenceForTosa(ModuleOp module);

/// Whether some value of `module` is a sparse tensor.
bool hasSparseTensors(ModuleOp module);

/// Makes every sparse tensor dense, which keeps the meaning of a program that
/// does not look at how they are stored. Returns false, and leaves the module
/// alone, if it does.
bool makeTensorsDense(ModuleOp module);

/// The passes that turn sparse tensors into plain buffers, for the programs
/// that makeTensorsDense refuses.
Pipeline planReferenceForSparseStorage();

} // namespace assay

#endif // ASSAY_ORACLES_LOWERING_REFERENCES_H
