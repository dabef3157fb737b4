//===- Verdict.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/Verdict.h"

#include "support/case/CaseJSON.h"

using namespace assay;

/// The keys that are left out when their text is empty.
static constexpr std::pair<llvm::StringLiteral, std::string Finding::*>
    textKeys[] = {
        {"pass", &Finding::pass},           {"pattern", &Finding::pattern},
        {"signature", &Finding::signature}, {"oracle", &Finding::oracle},
        {"message", &Finding::message},     {"details", &Finding::details},
        {"expected", &Finding::expected},   {"actual", &Finding::actual},
        {"contested", &Finding::contested}, {"step", &Finding::step},
        {"baseline", &Finding::baseline}};

static json::Object describeOutcome(const Verdict &verdict) {
  if (verdict.reason)
    return json::Object{{"verdict", "inconclusive"},
                        {"obstacle", getObstacleName(verdict.reason->obstacle)},
                        {"reason", toJSONText(verdict.reason->str())}};
  if (!verdict.finding)
    return json::Object{{"verdict", "pass"}};

  const Finding &finding = *verdict.finding;
  json::Object object{{"verdict", "finding"},
                      {"kind", getKindName(finding.kind)},
                      {"pipeline", toJSON(finding.pipeline)},
                      {"case_steps", finding.numCaseSteps},
                      {"settings", finding.settings}};
  for (auto [key, member] : textKeys)
    if (!(finding.*member).empty())
      object[key] = toJSONText(finding.*member);
  if (!finding.frames.empty())
    object["frames"] = finding.frames;
  if (!finding.functions.empty())
    object["functions"] = finding.functions;
  if (finding.circumstance != Circumstance::None)
    object["circumstance"] = getCircumstanceName(finding.circumstance);
  if (finding.floats.reorders)
    object["floats_reordered"] = true;
  if (finding.floats.approximates)
    object["floats_approximated"] = true;
  if (finding.followsRightRun)
    object["right_as_c"] = true;
  if (finding.culprit)
    object["culprit_step"] = *finding.culprit;
  return object;
}

json::Value assay::toJSON(const Verdict &verdict) {
  json::Object object = describeOutcome(verdict);
  object["passes_checked"] = verdict.checked.passes;
  object["compared"] = verdict.checked.compared;
  object["uncompared"] = verdict.checked.uncompared;
  if (verdict.checked.oldFailures)
    object["old_failures"] = verdict.checked.oldFailures;
  return object;
}

static bool readReason(json::ObjectMapper &mapper, Verdict &verdict,
                       json::Path path) {
  std::string name, text;
  if (!mapper.map("obstacle", name) || !mapper.map("reason", text))
    return false;
  std::optional<Obstacle> obstacle = parseObstacleName(name);
  if (!obstacle) {
    path.field("obstacle").report("unknown obstacle");
    return false;
  }
  verdict.reason = Reason(*obstacle, StringRef(text).split(": ").second);
  return true;
}

bool assay::fromJSON(const json::Value &value, Verdict &verdict,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  std::string name, kindName, circumstance;
  if (!mapper || !mapper.map("verdict", name))
    return false;
  verdict = {};
  if (!mapper.mapOptional("passes_checked", verdict.checked.passes) ||
      !mapper.mapOptional("old_failures", verdict.checked.oldFailures) ||
      !mapper.mapOptional("compared", verdict.checked.compared) ||
      !mapper.mapOptional("uncompared", verdict.checked.uncompared))
    return false;
  if (name != "finding")
    return name == "pass" || readReason(mapper, verdict, path);

  Finding &finding = verdict.finding.emplace();
  for (auto [key, member] : textKeys)
    if (!mapper.mapOptional(key, finding.*member))
      return false;
  if (!mapper.map("kind", kindName) ||
      !mapper.map("pipeline", finding.pipeline) ||
      !mapper.map("case_steps", finding.numCaseSteps) ||
      !mapper.map("settings", finding.settings) ||
      !mapper.map("culprit_step", finding.culprit) ||
      !mapper.mapOptional("floats_reordered", finding.floats.reorders) ||
      !mapper.mapOptional("floats_approximated", finding.floats.approximates) ||
      !mapper.mapOptional("right_as_c", finding.followsRightRun) ||
      !mapper.mapOptional("functions", finding.functions) ||
      !mapper.mapOptional("circumstance", circumstance) ||
      !mapper.mapOptional("frames", finding.frames))
    return false;
  std::optional<FindingKind> kind = parseKindName(kindName);
  if (!kind) {
    path.field("kind").report("unknown kind of finding");
    return false;
  }
  finding.kind = *kind;
  finding.circumstance =
      parseCircumstanceName(circumstance).value_or(Circumstance::None);
  if (finding.numCaseSteps > finding.pipeline.size() ||
      (finding.culprit && *finding.culprit >= finding.pipeline.size())) {
    path.report("a step lies outside the pipeline");
    return false;
  }
  return true;
}
