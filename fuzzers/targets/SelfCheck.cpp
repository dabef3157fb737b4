//===- SelfCheck.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/SelfCheck.h"

#include "support/process/Sanitizers.h"

#include "llvm/Support/xxhash.h"

#include <map>

using namespace assay;

[[gnu::used,
  gnu::section("__libfuzzer_extra_counters")]] static uint8_t counters[1 << 10];

void assay::expect(bool holds, const Twine &promise) {
  if (!holds)
    abortForOwnFault(("it is not true that " + promise + "\n").str());
}

void assay::countOutcome(StringRef kind) {
  static struct Table {
    ~Table() {
      for (const auto &[kind, count] : counts)
        fprintf(stderr, "outcome: %s %zu\n", kind.c_str(), count);
    }
    std::map<std::string, size_t> counts;
  } table;
  ++table.counts[kind.str()];
  counters[llvm::xxh3_64bits(kind) % std::size(counters)] = 1;
}

bool assay::isRefused(Error error) {
  if (!error)
    return false;
  expect(!llvm::toString(std::move(error)).empty(), "an error has a message");
  countOutcome("refused");
  return true;
}

size_t assay::writeMutant(StringRef mutant, uint8_t *data, size_t maxSize) {
  mutant = mutant.take_front(maxSize);
  llvm::copy(mutant, data);
  return mutant.size();
}
