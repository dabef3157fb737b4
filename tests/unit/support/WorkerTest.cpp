//===- WorkerTest.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Worker.h"

#include "gtest/gtest.h"

#include <csignal>

using namespace assay;

static int recurseForever(volatile int depth) {
  return depth < 0 ? 0 : recurseForever(depth + 1) + depth;
}

static std::string misbehave(StringRef request, Worker::Post post) {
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
  return std::to_string(++numServed);
}

TEST(Worker, KeepsItsStateBetweenRequests) {
  Worker worker(misbehave, 60);
  std::string messages;
  auto collect = [&](StringRef message) { messages += message; };
  EXPECT_EQ(worker.call("a", collect).text, "1");
  EXPECT_EQ(worker.call(std::string(1 << 20, 'b'), collect).text, "2");
  EXPECT_EQ(messages, "workingworking");
}

TEST(Worker, ReportsADeathAndStartsAfresh) {
  Worker worker(misbehave, 60);
  for (std::string request : {"crash", "overflow", "fatal"}) {
    EXPECT_EQ(worker.call("a").text, "1");
    WorkerEvent event = worker.call(request);
    ASSERT_EQ(event.kind, WorkerEvent::Kind::Death);
    EXPECT_FALSE(event.death.hung);
    EXPECT_EQ(event.death.activity, Activity::Pass);
    EXPECT_EQ(event.death.note, "serving " + request);
    EXPECT_FALSE(event.death.frames.empty());
  }
}

TEST(Worker, QuotesTheLastWords) {
  EXPECT_EQ(Worker(misbehave, 60).call("fatal").death.cause,
            "Aborted: LLVM ERROR: giving up");
}

TEST(Worker, KillsAHungCompiler) {
  WorkerEvent event = Worker(misbehave, 0.1).call("hang");
  ASSERT_EQ(event.kind, WorkerEvent::Kind::Death);
  EXPECT_TRUE(event.death.hung);
}

TEST(Worker, AccountsForTheTimeOfItsOwnWorkers) {
  Worker outer(
      [](StringRef request, Worker::Post) {
        Worker(misbehave, 0.05).call(request);
        return std::string();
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
