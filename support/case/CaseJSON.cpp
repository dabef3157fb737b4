//===- CaseJSON.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/CaseJSON.h"

using namespace assay;

json::Value assay::toJSON(const RunSettings &settings) {
  json::Object object{{"entry", toJSONText(settings.entry)},
                      {"schedule_seed", settings.scheduleSeed},
                      {"route", settings.route},
                      {"optimize", settings.optimize},
                      {"stock_runtime", settings.stockRuntime},
                      {"oracles", toJSONText(settings.oracles)}};
  if (settings.vscale != RunSettings().vscale)
    object["vscale"] = settings.vscale;
  if (settings.opaqueOps)
    object["opaque_ops"] = true;
  return object;
}

bool assay::fromJSON(const json::Value &value, RunSettings &settings,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.mapOptional("entry", settings.entry) &&
         mapper.mapOptional("schedule_seed", settings.scheduleSeed) &&
         mapper.mapOptional("route", settings.route) &&
         mapper.mapOptional("optimize", settings.optimize) &&
         mapper.mapOptional("stock_runtime", settings.stockRuntime) &&
         mapper.mapOptional("oracles", settings.oracles) &&
         mapper.mapOptional("vscale", settings.vscale) &&
         mapper.mapOptional("opaque_ops", settings.opaqueOps);
}

json::Value assay::toJSON(const Pipeline &pipeline) {
  return toJSONText(printPipeline(pipeline));
}

bool assay::fromJSON(const json::Value &value, Pipeline &pipeline,
                     json::Path path) {
  std::optional<StringRef> text = value.getAsString();
  if (text && !llvm::errorToBool(parsePipeline(*text).moveInto(pipeline)))
    return true;
  path.report("expected a pass pipeline");
  return false;
}
