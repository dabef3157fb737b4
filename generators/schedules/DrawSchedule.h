//===- DrawSchedule.h - Random steps of a schedule ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_SCHEDULES_DRAWSCHEDULE_H
#define ASSAY_GENERATORS_SCHEDULES_DRAWSCHEDULE_H

#include "generators/pipelines/DrawPipeline.h"

namespace assay {

/// Draws up to `count` schedule steps for `module`, without running any. Each
/// applies one transform op or pattern set, and meets the duties of its author.
/// Only the first can be fitted to the IR that it gets; to have all of them so,
/// draw one at a time and run it. The result is empty if nothing applies.
Pipeline drawSchedule(const PassCatalog &catalog, ModuleOp module,
                      Choices &choices, const PipelineOptions &options,
                      unsigned count = 1);

} // namespace assay

#endif // ASSAY_GENERATORS_SCHEDULES_DRAWSCHEDULE_H
