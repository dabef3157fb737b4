//===- RunLedger.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/RunLedger.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

RunRecord RunRecord::between(const Summary &before, const Summary &after) {
  RunRecord run{after, before.cpuSeconds};
  Summary &own = run.summary;
  own.tally = after.tally.since(before.tally);
  own.seconds -= before.seconds;
  own.cpuSeconds -= before.cpuSeconds;
  own.costs = after.costs.since(before.costs);
  for (const auto &[stream, numDrawn] : before.streams)
    if (own.streams[stream] == numDrawn)
      own.streams.erase(stream);
  llvm::erase_if(own.timeline, [&](const TimelinePoint &point) {
    return point.cpuSeconds <= before.cpuSeconds;
  });
  for (TimelinePoint &point : own.timeline) {
    point.cpuSeconds -= before.cpuSeconds;
    point.programs -= std::min(point.programs, before.tally.programs);
  }
  return run;
}

void assay::enterRun(RunLedger &ledger, const std::string &name,
                     RunRecord run) {
  auto getProgress = [](const RunRecord &run) {
    return std::tuple(run.summary.seconds, run.summary.tally.programs,
                      run.summary.tally.getNumCases(), run.settled.size());
  };
  auto earlier = ledger.find(name);
  if (earlier == ledger.end() ||
      getProgress(earlier->second) < getProgress(run))
    ledger[name] = std::move(run);
}

double assay::getJointCPUSeconds(const RunLedger &ledger, double cpuSeconds) {
  double sum = 0;
  for (const auto &[name, run] : ledger)
    sum += std::max(0.0, std::min(cpuSeconds - run.startCPUSeconds,
                                  run.summary.cpuSeconds));
  return sum;
}

static void joinTimelines(const RunLedger &ledger, Summary &total) {
  // Each stretch between two points of a run, by its campaign's clock.
  std::multimap<double, std::pair<TimelinePoint, TimelinePoint>> stretches;
  for (const auto &[name, run] : ledger) {
    TimelinePoint last;
    for (const TimelinePoint &point : run.summary.timeline)
      stretches.insert({run.startCPUSeconds + point.cpuSeconds,
                        {std::exchange(last, point), point}});
  }

  Summary state;
  for (const auto &[from, to] : llvm::make_second_range(stretches)) {
    state.cpuSeconds += to.cpuSeconds - from.cpuSeconds;
    state.tally.programs += to.programs - from.programs;
    state.coverage = std::max(state.coverage, to.coverage);
    state.extendTimeline();
  }
  total.timeline = std::move(state.timeline);
}

Summary assay::sumRuns(const RunLedger &ledger) {
  Summary total;
  std::set<std::string> toolchains;
  double latestStart = 0;
  for (const auto &[name, run] : ledger) {
    const Summary &own = run.summary;
    total.tally += own.tally;
    total.seconds += own.seconds;
    total.cpuSeconds += own.cpuSeconds;
    total.savedAt = std::max(total.savedAt, own.savedAt);
    total.costs += own.costs;
    for (const auto &[stream, numDrawn] : own.streams)
      total.streams[stream] = std::max(total.streams[stream], numDrawn);
    toolchains.insert(own.toolchain);
    if (run.startCPUSeconds >= latestStart) {
      latestStart = run.startCPUSeconds;
      total.seed = own.seed;
    }
  }
  total.toolchain = llvm::join(toolchains, ", ");
  joinTimelines(ledger, total);
  return total;
}

json::Value assay::toJSON(const RunRecord &run) {
  json::Value value = run.summary;
  json::Object &object = *value.getAsObject();
  object["start_cpu_seconds"] = roundSeconds(run.startCPUSeconds);
  object["settled"] = json::Array(run.settled);
  return value;
}

bool assay::fromJSON(const json::Value &value, RunRecord &run,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  std::vector<std::string> settled;
  if (!fromJSON(value, run.summary, path) ||
      !mapper.map("start_cpu_seconds", run.startCPUSeconds) ||
      !mapper.map("settled", settled))
    return false;
  run.settled.insert(settled.begin(), settled.end());
  return true;
}
