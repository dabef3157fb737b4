//===- Summary.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/Summary.h"

using namespace assay;

json::Value assay::toJSON(const Summary &summary) {
  json::Value value = summary.tally;
  json::Object &object = *value.getAsObject();
  object["format"] = campaignFormat;
  object["seconds"] = roundSeconds(summary.seconds);
  object["cpu_seconds"] = roundSeconds(summary.cpuSeconds);
  object["toolchain"] = toJSONText(summary.toolchain);
  object["seed"] = summary.seed;
  object["streams"] = toJSONObject(summary.streams);
  return value;
}

bool assay::fromJSON(const json::Value &value, Summary &summary,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return fromJSON(value, summary.tally, path) &&
         mapper.map("seconds", summary.seconds) &&
         mapper.map("cpu_seconds", summary.cpuSeconds) &&
         mapper.map("toolchain", summary.toolchain) &&
         mapper.map("seed", summary.seed) &&
         mapper.map("streams", summary.streams);
}
