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
     {"presumed_repeats", &Tally::presumedRepeats},
     {"unconfirmed", &Tally::unconfirmed},
     {"old_failures", &Tally::oldFailures}};
/// A folder may be older than the counters after these.
static constexpr size_t numRequiredCounters = 8;

static constexpr std::pair<llvm::StringLiteral, uint64_t Score::*>
    scoreCounters[] = {
        {"drawn", &Score::drawn},       {"changed", &Score::changed},
        {"found", &Score::found},       {"compared", &Score::compared},
        {"differed", &Score::differed}, {"fixed", &Score::fixed}};
/// The others are left out while they are zero.
static constexpr size_t numRequiredScoreCounters = 3;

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
  for (const auto &[name, score] : scores)
    for (auto [key, member] : scoreCounters)
      sums[name].*member += score.*member;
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
  for (const auto &[name, old] : earlier)
    for (auto [key, member] : scoreCounters)
      subtract(scores[name].*member, old.*member);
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

template <typename Counters, typename Owner>
static bool readCounters(json::ObjectMapper &mapper, const Counters &all,
                         size_t numRequired, Owner &owner) {
  return mapper && llvm::all_of(llvm::enumerate(all), [&](auto counter) {
           auto [key, member] = counter.value();
           return counter.index() < numRequired
                      ? mapper.map(key, owner.*member)
                      : mapper.mapOptional(key, owner.*member);
         });
}

json::Value assay::toJSON(const Score &score) {
  json::Object object;
  for (auto [index, counter] : llvm::enumerate(scoreCounters))
    if (index < numRequiredScoreCounters || score.*counter.second)
      object[counter.first] = score.*counter.second;
  if (score.coverage)
    object["coverage"] = score.coverage;
  return object;
}

bool assay::fromJSON(const json::Value &value, Score &score, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return readCounters(mapper, scoreCounters, numRequiredScoreCounters, score) &&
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
  return readCounters(mapper, counters, numRequiredCounters, tally) &&
         mapper.map("inconclusive_reasons", tally.reasons) &&
         mapper.map("passes", tally.passes) &&
         mapper.map("recipes", tally.recipes);
}
