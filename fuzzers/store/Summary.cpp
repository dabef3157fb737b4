//===- Summary.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/Summary.h"

using namespace assay;

/// The least distance between two points, as a share of the time so far.
static constexpr double timelineResolution = 1.0 / 32;

void Summary::countCoverage(const FeaturesByPass &features) {
  coverage = 0;
  for (const auto &[pass, reached] : features) {
    if (!pass.empty())
      coverage += reached.size();
    // A pass that only the harness's lowering runs would look like a dead row.
    if (auto score = tally.passes.find(pass); score != tally.passes.end())
      score->second.coverage = reached.size();
  }
}

void Summary::extendTimeline() {
  if (size_t size = timeline.size();
      size >= 2 &&
      timeline[size - 1].cpuSeconds - timeline[size - 2].cpuSeconds <
          cpuSeconds * timelineResolution)
    timeline.pop_back();
  timeline.push_back({cpuSeconds, tally.programs, coverage});
}

json::Value assay::toJSON(const TimelinePoint &point) {
  return json::Object{{"cpu_seconds", roundSeconds(point.cpuSeconds)},
                      {"programs", point.programs},
                      {"coverage", point.coverage}};
}

bool assay::fromJSON(const json::Value &value, TimelinePoint &point,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("cpu_seconds", point.cpuSeconds) &&
         mapper.map("programs", point.programs) &&
         mapper.map("coverage", point.coverage);
}

json::Value assay::toJSON(const Summary &summary) {
  json::Value value = summary.tally;
  json::Object &object = *value.getAsObject();
  object["format"] = campaignFormat;
  object["seconds"] = roundSeconds(summary.seconds);
  object["cpu_seconds"] = roundSeconds(summary.cpuSeconds);
  object["saved_at"] = roundSeconds(summary.savedAt);
  object["costs"] = summary.costs;
  object["toolchain"] = toJSONText(summary.toolchain);
  object["seed"] = summary.seed;
  object["streams"] = toJSONObject(summary.streams);
  object["coverage"] = summary.coverage;
  object["timeline"] = summary.timeline;
  return value;
}

bool assay::fromJSON(const json::Value &value, Summary &summary,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return fromJSON(value, summary.tally, path) &&
         mapper.map("seconds", summary.seconds) &&
         mapper.map("cpu_seconds", summary.cpuSeconds) &&
         mapper.mapOptional("saved_at", summary.savedAt) &&
         mapper.mapOptional("costs", summary.costs) &&
         mapper.map("toolchain", summary.toolchain) &&
         mapper.map("seed", summary.seed) &&
         mapper.map("streams", summary.streams) &&
         mapper.mapOptional("coverage", summary.coverage) &&
         mapper.mapOptional("timeline", summary.timeline);
}
