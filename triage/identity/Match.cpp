//===- Match.cpp - Whether a finding is a listed bug ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Match.h"

#include "triage/identity/Forms.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static Match comparePlaces(const Identity &finding, const Identity &listed) {
  Match result{"", 4u * (finding.owner != listed.owner) +
                       2u * (finding.site != listed.site) +
                       (finding.symptom != listed.symptom)};
  if (finding.owner != listed.owner)
    result.otherPlace = "this is in " + finding.owner;
  else if (finding.site != listed.site)
    result.otherPlace = "this fails at " + llvm::join(finding.site, "/");
  else if (finding.symptom != listed.symptom)
    result.otherPlace = "this is a " + finding.symptom;
  result.nearest = listed.str();
  return result;
}

Match assay::match(const Identity &finding, ArrayRef<Identity> reproducers) {
  auto isListed = [&](const std::string &need) {
    return llvm::any_of(reproducers, [&](const Identity &listed) {
      return listed.hasSamePlace(finding) && listed.needs.count(need);
    });
  };
  std::optional<Match> best;
  for (const Identity &listed : reproducers) {
    Match result = comparePlaces(finding, listed);
    for (const std::string &need : listed.needs)
      if (!finding.needs.count(need))
        result.missing.push_back(need);
    for (const std::string &need : finding.needs)
      if (!isListed(need) && !isOftenIncidental(need))
        result.extra.push_back(need);
    if (!best || result.getDistance() < best->getDistance())
      best = std::move(result);
  }
  return std::move(*best);
}

std::string Match::describe() const {
  if (placeDistance > 0)
    return otherPlace;
  if (isSame())
    return "it fails in the same place, and needs what the reproducer " +
           nearest + " needs";
  SmallVector<std::string> reasons;
  if (!extra.empty())
    reasons.push_back("this needs " + llvm::join(extra, ", "));
  if (!missing.empty())
    reasons.push_back("this does without " + llvm::join(missing, ", "));
  return llvm::join(reasons, ", and ");
}

StringRef assay::getUpstreamListText() {
  return
#include "known-bugs.txt.inc"
      ;
}
