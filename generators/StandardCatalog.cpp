//===- StandardCatalog.cpp - All of upstream's rows -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Rows.h"
#include "generators/schedules/TransformRows.h"

using namespace assay;

PassCatalog PassCatalog::standard() {
  PassCatalog catalog;
  addGenericRows(catalog);
  addScalarRows(catalog);
  addAffineRows(catalog);
  addControlFlowRows(catalog);
  addAsyncRows(catalog);
  addMemRefRows(catalog);
  addBufferizationRows(catalog);
  addTensorRows(catalog);
  addVectorRows(catalog);
  addLLVMRows(catalog);
  addEmitCRows(catalog);
  addComplexRows(catalog);
  addOffloadRows(catalog);
  addFrontEndRows(catalog);
  addTestPassRows(catalog);
  addTilingRows(catalog);
  addPaddingRows(catalog);
  addStructuredTransformRows(catalog);
  addOtherTransformRows(catalog);
  addPatternSetRows(catalog);
  return catalog;
}
