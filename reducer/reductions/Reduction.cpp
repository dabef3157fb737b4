//===- Reduction.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"

using namespace assay;

Reductions assay::getBuiltinReductions() {
  Reductions reductions;
  // A long loop makes each attempt of the others slow.
  addShorteningReductions(reductions);
  addPipelineReductions(reductions);
  addScheduleReductions(reductions);
  addErasingReductions(reductions);
  addReplacingReductions(reductions);
  addInliningReductions(reductions);
  addInterfaceReductions(reductions);
  addNormalizingReductions(reductions);
  addAttributeReductions(reductions);
  addTypeReductions(reductions);
  return reductions;
}
