//===- ProgramJob.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/ProgramJob.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static bool mapBytes(json::ObjectMapper &mapper, llvm::StringLiteral key,
                     std::vector<uint8_t> &bytes) {
  std::string hex, text;
  if (!mapper.map(key, hex) || !llvm::tryGetFromHex(hex, text))
    return false;
  bytes.assign(text.begin(), text.end());
  return true;
}

json::Value assay::toJSON(const ProgramJob &expedition) {
  return json::Object{{"seed", expedition.seed},
                      {"input", llvm::toHex(expedition.input)},
                      {"favourite", expedition.favouritePass},
                      {"round", expedition.nextRound},
                      {"detour", expedition.isDetour},
                      {"failed", expedition.failedPasses}};
}

bool assay::fromJSON(const json::Value &value, ProgramJob &expedition,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("seed", expedition.seed) &&
         mapBytes(mapper, "input", expedition.input) &&
         mapper.map("favourite", expedition.favouritePass) &&
         mapper.map("round", expedition.nextRound) &&
         mapper.map("detour", expedition.isDetour) &&
         mapper.map("failed", expedition.failedPasses);
}

json::Value assay::toJSON(const RoundResult &result) {
  return json::Object{{"round", result.nextRound},
                      {"tally", result.tally},
                      {"verdict", result.verdict},
                      {"features", toJSONObject(result.features)},
                      {"input", llvm::toHex(result.input)}};
}

bool assay::fromJSON(const json::Value &value, RoundResult &result,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("round", result.nextRound) &&
         mapper.map("tally", result.tally) &&
         mapper.map("verdict", result.verdict) &&
         mapper.map("features", result.features) &&
         mapBytes(mapper, "input", result.input);
}
