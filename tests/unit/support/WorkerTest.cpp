//===- WorkerTest.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Channel.h"

#include "gtest/gtest.h"

#include <csignal>

using namespace assay;

static int recurseForever(volatile int depth) {
  return depth < 0 ? 0 : recurseForever(depth + 1) + depth;
}

using TextWorker = TypedWorker<std::string, int, std::string>;

static int misbehave(StringRef request, PostTo<std::string> post) {
  static int numServed = 0;
  leaveNoteForSupervisor([&] { return "serving " + request.str(); });
  ActivityScope activity(Activity::Pass);
  if (request == "crash")
    raise(SIGSEGV);
  if (request == "overflow")
    recurseForever(0);
  if (request == "fatal")
    llvm::report_fatal_error("giving up");
  for (volatile bool spin = request == "hang"; spin;) {
  }
  post("working");
  return ++numServed;
}

TEST(Worker, KeepsItsStateBetweenRequests) {
  TextWorker worker(misbehave, 60);
  std::string messages;
  auto collect = [&](StringRef message) { messages += message; };
  EXPECT_EQ(worker.call("a", collect).reply, 1);
  EXPECT_EQ(worker.call(std::string(1 << 20, 'b'), collect).reply, 2);
  EXPECT_EQ(messages, "workingworking");
}

TEST(Worker, ReportsADeathAndStartsAfresh) {
  TextWorker worker(misbehave, 60);
  for (std::string request : {"crash", "overflow", "fatal"}) {
    EXPECT_EQ(worker.call("a").reply, 1);
    TextWorker::Event event = worker.call(request);
    ASSERT_TRUE(event.death);
    EXPECT_FALSE(event.death->hung);
    EXPECT_EQ(event.death->activity, Activity::Pass);
    EXPECT_EQ(event.death->note, "serving " + request);
    EXPECT_FALSE(event.death->frames.empty());
  }
}

TEST(Worker, QuotesTheLastWords) {
  EXPECT_EQ(TextWorker(misbehave, 60).call("fatal").death->cause,
            "Aborted: LLVM ERROR: giving up");
}

TEST(Worker, KillsAHungCompiler) {
  TextWorker::Event event = TextWorker(misbehave, 0.1).call("hang");
  ASSERT_TRUE(event.death);
  EXPECT_TRUE(event.death->hung);
}

TEST(Worker, AccountsForTheTimeOfItsOwnWorkers) {
  TypedWorker<std::string, Nothing> outer(
      [](const std::string &request) {
        TextWorker(misbehave, 0.05).call(request);
        return Nothing();
      },
      60);
  outer.call("a");
  EXPECT_GT(outer.getActivitySeconds().passes, 0);
  EXPECT_EQ(outer.getActivitySeconds().fatal, 0);
  outer.call("hang");
  outer.stop();
  ActivitySeconds seconds = outer.getActivitySeconds();
  EXPECT_GE(seconds.fatal, 0.05);
  EXPECT_EQ(seconds.codegen, 0);
  EXPECT_GT(outer.getTotalCPUSeconds(), seconds.fatal);
}

namespace {
struct Parcel {
  std::string text;
  std::vector<std::optional<Activity>> activities;
  std::variant<int, std::string> either;
  std::map<std::string, int> counts;
  auto fields() { return std::tie(text, activities, either, counts); }
};
} // namespace

TEST(Worker, CarriesTypedValues) {
  Parcel sent{std::string("\xff\0z", 3),
              {Activity::Pass, std::nullopt},
              "two",
              {{"one", 1}}};
  std::optional<Parcel> received = runInWorker(60, [&] { return sent; }).reply;
  ASSERT_TRUE(received);
  EXPECT_EQ(received->fields(), sent.fields());
}

TEST(Worker, DeliversWhatWasPostedBeforeADeath) {
  std::vector<int> numbers;
  std::optional<WorkerDeath> death = streamFromWorker<int>(
      60,
      [](PostTo<int> post) {
        post(1);
        post(2);
        raise(SIGSEGV);
      },
      [&](int number) { numbers.push_back(number); });
  EXPECT_TRUE(death);
  EXPECT_EQ(numbers, std::vector({1, 2}));
}
