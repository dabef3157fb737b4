//===- Tally.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/Tally.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static constexpr std::pair<llvm::StringLiteral, uint64_t Tally::*> counters[] =
    {{"programs", &Tally::programs},
     {"undefined_programs", &Tally::undefinedPrograms},
     {"passed", &Tally::passed},
     {"failed", &Tally::failed},
     {"inconclusive", &Tally::inconclusive},
     {"pass_checks", &Tally::passChecks},
     {"native_runs", &Tally::nativeRuns},
     {"emitc_runs", &Tally::emitcRuns},
     {"presumed_repeats", &Tally::presumedRepeats}};
/// A folder may be older than the counters after these.
static constexpr size_t numRequiredCounters = 8;

static constexpr size_t maxReasonLength = 120;

void Tally::countInconclusive(const Reason &reason) {
  ++inconclusive;
  // Numbers and types would make nearly every reason a row of its own.
  std::string text = reason.str(), general;
  for (char c :
       StringRef(text).take_until([](char c) { return c == '<' || c == '\n'; }))
    if (!llvm::isDigit(c))
      general += c;
    else if (!StringRef(general).ends_with("N"))
      general += 'N';
  ++reasons[toJSONText(general.substr(0, maxReasonLength))];
}

static void addScores(std::map<std::string, Score> &sums,
                      const std::map<std::string, Score> &scores) {
  for (const auto &[name, score] : scores) {
    Score &sum = sums[name];
    sum.drawn += score.drawn;
    sum.changed += score.changed;
    sum.found += score.found;
  }
}

Tally &Tally::operator+=(const Tally &other) {
  for (auto [key, member] : counters)
    this->*member += other.*member;
  for (const auto &[reason, count] : other.reasons)
    reasons[reason] += count;
  addScores(passes, other.passes);
  addScores(recipes, other.recipes);
  return *this;
}

static void subtract(uint64_t &count, uint64_t earlier) {
  count -= std::min(count, earlier);
}

static void subtractScores(std::map<std::string, Score> &scores,
                           const std::map<std::string, Score> &earlier) {
  for (const auto &[name, old] : earlier) {
    Score &score = scores[name];
    subtract(score.drawn, old.drawn);
    subtract(score.changed, old.changed);
    subtract(score.found, old.found);
  }
}

Tally Tally::since(const Tally &earlier) const {
  Tally rest = *this;
  for (auto [key, member] : counters)
    subtract(rest.*member, earlier.*member);
  for (const auto &[reason, count] : earlier.reasons) {
    subtract(rest.reasons[reason], count);
    if (rest.reasons[reason] == 0)
      rest.reasons.erase(reason);
  }
  subtractScores(rest.passes, earlier.passes);
  subtractScores(rest.recipes, earlier.recipes);
  return rest;
}

json::Value assay::toJSON(const Score &score) {
  json::Object object{{"drawn", score.drawn},
                      {"changed", score.changed},
                      {"found", score.found}};
  if (score.coverage)
    object["coverage"] = score.coverage;
  return object;
}

bool assay::fromJSON(const json::Value &value, Score &score, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("drawn", score.drawn) &&
         mapper.map("changed", score.changed) &&
         mapper.map("found", score.found) &&
         mapper.mapOptional("coverage", score.coverage);
}

json::Value assay::toJSON(const Tally &tally) {
  json::Object object{{"inconclusive_reasons", toJSONObject(tally.reasons)},
                      {"passes", toJSONObject(tally.passes)},
                      {"recipes", toJSONObject(tally.recipes)}};
  for (auto [key, member] : counters)
    object[key] = tally.*member;
  return object;
}

bool assay::fromJSON(const json::Value &value, Tally &tally, json::Path path) {
  json::ObjectMapper mapper(value, path);
  if (!mapper)
    return false;
  for (auto [index, counter] : llvm::enumerate(counters)) {
    auto [key, member] = counter;
    if (index < numRequiredCounters ? !mapper.map(key, tally.*member)
                                    : !mapper.mapOptional(key, tally.*member))
      return false;
  }
  return mapper.map("inconclusive_reasons", tally.reasons) &&
         mapper.map("passes", tally.passes) &&
         mapper.map("recipes", tally.recipes);
}
