//===- FindingRecord.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/FindingRecord.h"

using namespace assay;

void FindingRecord::absorb(const FindingRecord &other) {
  count += other.count;
  repeatSeconds += other.repeatSeconds;
  firstSeenSeconds = std::min(firstSeenSeconds, other.firstSeenSeconds);
  firstSeenCPUSeconds =
      std::min(firstSeenCPUSeconds, other.firstSeenCPUSeconds);
  llvm::erase_if(recipes, [&](const std::string &recipe) {
    return !llvm::binary_search(other.recipes, recipe);
  });
}

json::Value assay::toJSON(const FindingRecord &record) {
  json::Value value = Verdict::found(record.finding);
  json::Object &object = *value.getAsObject();
  object["count"] = record.count;
  object["first_seen_seconds"] = roundSeconds(record.firstSeenSeconds);
  object["first_seen_cpu_seconds"] = roundSeconds(record.firstSeenCPUSeconds);
  object["identified"] = record.identified;
  object["reduced"] = record.reduced;
  object["intermittent"] = record.intermittent;
  object["profile"] = record.profile;
  object["seed"] = record.seed;
  object["recipes"] = record.recipes;
  object["repeat_seconds"] = roundSeconds(record.repeatSeconds);
  return value;
}

bool assay::fromJSON(const json::Value &value, FindingRecord &record,
                     json::Path path) {
  Verdict verdict;
  if (!fromJSON(value, verdict, path))
    return false;
  if (!verdict.finding || verdict.finding->signature.empty()) {
    path.report("expected a finding with a signature");
    return false;
  }
  record.finding = std::move(*verdict.finding);
  json::ObjectMapper mapper(value, path);
  return mapper.map("count", record.count) &&
         mapper.map("first_seen_seconds", record.firstSeenSeconds) &&
         mapper.map("first_seen_cpu_seconds", record.firstSeenCPUSeconds) &&
         mapper.map("identified", record.identified) &&
         mapper.map("reduced", record.reduced) &&
         mapper.map("intermittent", record.intermittent) &&
         mapper.map("profile", record.profile) &&
         mapper.map("seed", record.seed) &&
         mapper.map("recipes", record.recipes) &&
         mapper.map("repeat_seconds", record.repeatSeconds);
}
