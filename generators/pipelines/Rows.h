//===- Rows.h - The rows of upstream's passes -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_ROWS_H
#define ASSAY_GENERATORS_PIPELINES_ROWS_H

#include "generators/pipelines/Preconditions.h"

namespace assay {

/// The ops that arith-expand lowers.
inline constexpr llvm::StringLiteral compoundArithOps =
    "arith.ceildivsi arith.ceildivui arith.floordivsi arith.maxsi arith.maxui "
    "arith.minsi arith.minui arith.maximumf arith.minimumf arith.maxnumf "
    "arith.minnumf";

void addGenericRows(PassCatalog &catalog);
void addScalarRows(PassCatalog &catalog);
void addAffineRows(PassCatalog &catalog);
void addControlFlowRows(PassCatalog &catalog);
void addAsyncRows(PassCatalog &catalog);
void addMemRefRows(PassCatalog &catalog);
void addBufferizationRows(PassCatalog &catalog);
void addTensorRows(PassCatalog &catalog);
void addVectorRows(PassCatalog &catalog);
void addLLVMRows(PassCatalog &catalog);
void addEmitCRows(PassCatalog &catalog);
void addComplexRows(PassCatalog &catalog);
void addOffloadRows(PassCatalog &catalog);
void addFrontEndRows(PassCatalog &catalog);
void addTestPassRows(PassCatalog &catalog);

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_ROWS_H
