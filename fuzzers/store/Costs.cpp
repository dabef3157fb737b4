//===- Costs.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/Costs.h"

using namespace assay;

static constexpr std::pair<llvm::StringLiteral, double ActivitySeconds::*>
    activityKeys[] = {{"pass_seconds", &ActivitySeconds::passes},
                      {"codegen_seconds", &ActivitySeconds::codegen},
                      {"execution_seconds", &ActivitySeconds::execution},
                      {"fatal_seconds", &ActivitySeconds::fatal}};

Costs &Costs::operator+=(const Costs &other) {
  for (auto [key, member] : activityKeys)
    activities.*member += other.activities.*member;
  triageSeconds += other.triageSeconds;
  peakWorkerBytes = std::max(peakWorkerBytes, other.peakWorkerBytes);
  return *this;
}

Costs Costs::since(const Costs &earlier) const {
  Costs rest = *this;
  for (auto [key, member] : activityKeys)
    rest.activities.*member -= earlier.activities.*member;
  rest.triageSeconds -= earlier.triageSeconds;
  return rest;
}

json::Value assay::toJSON(const Costs &costs) {
  json::Object object{{"triage_seconds", roundSeconds(costs.triageSeconds)},
                      {"peak_worker_bytes", costs.peakWorkerBytes}};
  for (auto [key, member] : activityKeys)
    object[key] = roundSeconds(costs.activities.*member);
  return object;
}

bool assay::fromJSON(const json::Value &value, Costs &costs, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper &&
         llvm::all_of(activityKeys,
                      [&](const auto &activity) {
                        return mapper.map(activity.first,
                                          costs.activities.*activity.second);
                      }) &&
         mapper.map("triage_seconds", costs.triageSeconds) &&
         mapper.map("peak_worker_bytes", costs.peakWorkerBytes);
}
