//===- CaseJSON.h - Pipelines and settings as JSON ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_CASEJSON_H
#define ASSAY_SUPPORT_CASE_CASEJSON_H

#include "support/JSON.h"
#include "support/case/Case.h"

namespace assay {

json::Value toJSON(const RunSettings &settings);
bool fromJSON(const json::Value &value, RunSettings &settings, json::Path path);

json::Value toJSON(const Pipeline &pipeline);
bool fromJSON(const json::Value &value, Pipeline &pipeline, json::Path path);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_CASEJSON_H
