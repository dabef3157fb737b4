//===- FindingRecord.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/FindingRecord.h"

using namespace assay;

static void joinCases(FindingRecord &record, const FindingRecord &other) {
  record.firstSeenSeconds =
      std::min(record.firstSeenSeconds, other.firstSeenSeconds);
  record.firstSeenCPUSeconds =
      std::min(record.firstSeenCPUSeconds, other.firstSeenCPUSeconds);
  record.lastSeenAt = std::max(record.lastSeenAt, other.lastSeenAt);
  record.fixedAt = std::max(record.fixedAt, other.fixedAt);
  llvm::erase_if(record.recipes, [&](const std::string &recipe) {
    return !llvm::binary_search(other.recipes, recipe);
  });
}

static RunShare sumShares(const FindingRecord &record) {
  RunShare sum;
  for (const auto &[run, share] : record.shares) {
    sum.count += share.count;
    sum.repeatSeconds += share.repeatSeconds;
  }
  return sum;
}

void FindingRecord::absorb(const FindingRecord &other) {
  joinCases(*this, other);
  count += other.count;
  repeatSeconds += other.repeatSeconds;
  for (const auto &[run, share] : other.shares) {
    shares[run].count += share.count;
    shares[run].repeatSeconds += share.repeatSeconds;
  }
}

void FindingRecord::join(const FindingRecord &other) {
  joinCases(*this, other);
  for (const auto &[run, share] : other.shares) {
    RunShare &own = shares[run];
    RunShare larger{std::max(own.count, share.count),
                    std::max(own.repeatSeconds, share.repeatSeconds)};
    count += larger.count - own.count;
    repeatSeconds += larger.repeatSeconds - own.repeatSeconds;
    own = larger;
  }
}

void FindingRecord::credit(const std::string &run) {
  RunShare sum = sumShares(*this);
  double seconds =
      std::max(0.0, roundSeconds(repeatSeconds - sum.repeatSeconds));
  count = std::max(count, sum.count);
  repeatSeconds = sum.repeatSeconds + seconds;
  if (count == sum.count && seconds == 0)
    return;
  shares[run].count += count - sum.count;
  shares[run].repeatSeconds += seconds;
}

json::Value assay::toJSON(const RunShare &share) {
  return json::Object{{"count", share.count},
                      {"repeat_seconds", roundSeconds(share.repeatSeconds)}};
}

bool assay::fromJSON(const json::Value &value, RunShare &share,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("count", share.count) &&
         mapper.map("repeat_seconds", share.repeatSeconds);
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
  if (!record.origin.empty())
    object["origin"] = toJSONText(record.origin);
  object["recipes"] = record.recipes;
  object["repeat_seconds"] = roundSeconds(record.repeatSeconds);
  object["runs"] = toJSONObject(record.shares);
  object["toolchain"] = toJSONText(record.toolchain);
  object["last_seen_at"] = roundSeconds(record.lastSeenAt);
  object["fixed_at"] = roundSeconds(record.fixedAt);
  object["fixed"] = record.isFixed();
  object["files"] = toJSONObject(record.fileHashes);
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
         mapper.map("repeat_seconds", record.repeatSeconds) &&
         mapper.mapOptional("origin", record.origin) &&
         mapper.mapOptional("runs", record.shares) &&
         mapper.mapOptional("toolchain", record.toolchain) &&
         mapper.mapOptional("last_seen_at", record.lastSeenAt) &&
         mapper.mapOptional("fixed_at", record.fixedAt) &&
         mapper.mapOptional("files", record.fileHashes);
}
