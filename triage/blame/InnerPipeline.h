//===- InnerPipeline.h - Passes that run other passes ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_BLAME_INNERPIPELINE_H
#define ASSAY_TRIAGE_BLAME_INNERPIPELINE_H

#include "support/case/PassContract.h"

namespace assay {

/// If an option of the last step names passes to run, returns the pipeline with
/// those in place of the step, and with those after the step's own work.
SmallVector<Pipeline> unwrapLastStep(const Pipeline &pipeline,
                                     const PassContract &contract);

} // namespace assay

#endif // ASSAY_TRIAGE_BLAME_INNERPIPELINE_H
