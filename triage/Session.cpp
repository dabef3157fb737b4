//===- Session.cpp - A search that survives crashes -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/Session.h"

using namespace assay;

static constexpr unsigned maxDeathsPerActivity = 8;
static constexpr unsigned maxDeaths = 100;

bool Session::mayTry(StringRef activity, uint64_t attempt) {
  *current = {llvm::hash_value(activity), attempt};
  return !fatalAttempts.contains({current->activity, attempt}) &&
         deathsByActivity.lookup(current->activity) < maxDeathsPerActivity;
}

bool Session::run(const Hooks &hooks, const TriageSetup &setup) {
  for (unsigned numDeaths = 0; numDeaths < maxDeaths; ++numDeaths) {
    auto answer = setup.isolate<Update>(
        [&](PostTo<Update> post) {
          hooks.job(post);
          return Nothing();
        },
        hooks.onUpdate);
    if (!answer.death)
      return answer.reply.has_value();
    if (!hooks.onDeath || !hooks.onDeath(*answer.death)) {
      fatalAttempts.insert({current->activity, current->number});
      ++deathsByActivity[current->activity];
    }
  }
  return false;
}
