//===- InnerPipeline.h - Passes that run other passes ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_INNERPIPELINE_H
#define ASSAY_REDUCER_INNERPIPELINE_H

#include "support/case/Pipeline.h"

namespace assay {

/// If an option of the last step names passes to run, returns the pipeline with
/// those in place of the step, and with those after the step's own work.
SmallVector<Pipeline> unwrapLastStep(const Pipeline &pipeline);

} // namespace assay

#endif // ASSAY_REDUCER_INNERPIPELINE_H
