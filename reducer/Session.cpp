//===- Session.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Session.h"

#include "support/JSON.h"

using namespace assay;

static constexpr unsigned maxDeathsPerActivity = 8;
static constexpr unsigned maxDeaths = 100;
static constexpr int pollMilliseconds = 20;

void Session::post(const Update &update) const {
  std::string header = printJSON(json::Array{
      int(update.kind), update.intermittent, Verdict{update.finding}});
  postText(header + '\n' + update.text);
}

static Update parseUpdate(StringRef message) {
  auto [header, text] = message.split('\n');
  json::Value parsed = llvm::cantFail(json::parse(header));
  const json::Array &fields = *parsed.getAsArray();
  Verdict verdict;
  json::Path::Root root;
  fromJSON(fields[2], verdict, root);
  return {Update::Kind(*fields[0].getAsInteger()), text.str(),
          std::move(verdict.finding), *fields[1].getAsBoolean()};
}

bool Session::mayTry(StringRef activity, uint64_t attempt) {
  *current = {llvm::hash_value(activity), attempt};
  return !fatalAttempts.contains({current->activity, attempt}) &&
         deathsByActivity.lookup(current->activity) < maxDeathsPerActivity;
}

bool Session::run(const Hooks &hooks, double hangSeconds) {
  Worker worker(
      [&](StringRef, Worker::Post post) {
        postText = post;
        hooks.job(*this);
        return std::string();
      },
      hangSeconds);

  unsigned numDeaths = 0;
  while (numDeaths < maxDeaths && !(hooks.shouldStop && hooks.shouldStop())) {
    if (!worker.isAlive())
      worker.send("");
    std::optional<WorkerEvent> event = worker.receive(pollMilliseconds);
    if (!event)
      continue;
    if (event->kind == WorkerEvent::Kind::Reply)
      return true;
    if (event->kind == WorkerEvent::Kind::Message) {
      if (!hooks.onUpdate(parseUpdate(event->text)))
        return true;
      continue;
    }
    ++numDeaths;
    if (!hooks.onDeath || !hooks.onDeath(event->death)) {
      fatalAttempts.insert({current->activity, current->number});
      ++deathsByActivity[current->activity];
    }
  }
  return false;
}
