//===- BatchTest.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Batch.h"

#include "support/process/Channel.h"

#include "gtest/gtest.h"

using namespace assay;

namespace {
struct BatchTest : testing::Test {
  std::vector<size_t> sizes;
  Batcher<size_t, size_t> doubler{[this](ArrayRef<size_t> numbers) {
    sizes.push_back(numbers.size());
    std::vector<size_t> doubled;
    for (size_t number : numbers)
      doubled.push_back(2 * number);
    return doubled;
  }};
};
} // namespace

TEST_F(BatchTest, ServesALoneCallerAtOnce) {
  EXPECT_EQ(doubler.submit(21), 42u);
  EXPECT_EQ(sizes, std::vector<size_t>{1});
}

TEST_F(BatchTest, JobsShareCallsThatDependOnEarlierOnes) {
  std::vector<size_t> values = {1, 1, 1, 1};
  runInterleaved(values.size(), /*width=*/8, [&](size_t job) {
    for (size_t call = 0; call < job; ++call)
      values[job] = doubler.submit(values[job]);
  });
  EXPECT_EQ(values, (std::vector<size_t>{1, 2, 4, 8}));
  EXPECT_EQ(sizes, (std::vector<size_t>{3, 2, 1}));
}

TEST_F(BatchTest, KeepsToItsWidth) {
  runInterleaved(7, /*width=*/3,
                 [&](size_t job) { EXPECT_EQ(doubler.submit(job), 2 * job); });
  EXPECT_EQ(sizes, (std::vector<size_t>{3, 3, 1}));
}

TEST_F(BatchTest, ADeathNamesTheJobAndItsNote) {
  WorkerDeath death =
      *runInWorker(/*hangSeconds=*/10, [&] {
         runInterleaved(4, /*width=*/4, [&](size_t job) {
           leaveNoteForSupervisor([&] { return std::to_string(job); });
           if (doubler.submit(job) == 4)
             abort();
         });
         return Nothing();
       }).death;
  EXPECT_EQ(death.job, 2u);
  EXPECT_EQ(death.note, "2");
}
