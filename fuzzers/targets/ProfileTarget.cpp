//===- ProfileTarget.cpp - libFuzzer's entry points -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Built once for each ASSAY_PROFILE. libFuzzer leaves the flags --known= and
// --out= alone. The variables ASSAY_KNOWN and ASSAY_OUT stand in for them.
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/ProfileFuzzer.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace assay;

/// The features of the compiler, which is not instrumented.
[[gnu::section("__libfuzzer_extra_counters")]] static uint8_t counters[1 << 20];

static ProfileFuzzer *fuzzer;
static const llvm::ExitOnError exitOnError("error: ",
                                           /*DefaultErrorExitCode=*/2);

/// Each try that is too long for libFuzzer gives way to another seed's.
static size_t writeMutant(ArrayRef<uint8_t> input, ArrayRef<uint8_t> donor,
                          MutableArrayRef<uint8_t> output, unsigned seed) {
  constexpr unsigned numTries = 8;
  std::vector<uint8_t> mutant;
  for (unsigned i = 0; i < numTries && (!i || mutant.size() > output.size());
       ++i)
    mutant = fuzzer->mutate(input, donor, mixSeeds(seed, i));
  mutant.resize(std::min(mutant.size(), output.size()));
  llvm::copy(mutant, output.begin());
  return mutant.size();
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  StringRef knownPath = getenv("ASSAY_KNOWN"), outPath = getenv("ASSAY_OUT");
  for (StringRef argument : ArrayRef(*argv, *argc))
    if (argument.consume_front("--known="))
      knownPath = argument;
    else if (argument.consume_front("--out="))
      outPath = argument;
  // ClusterFuzzLite gives a target neither flags nor variables.
  std::string program = llvm::sys::fs::getMainExecutable(**argv, counters);
  std::string beside =
      (llvm::sys::path::parent_path(program) + "/known-bugs.txt").str();
  if (knownPath.empty() && llvm::sys::fs::exists(beside))
    knownPath = beside;
  fuzzer = new ProfileFuzzer(*parseProfile(ASSAY_PROFILE),
                             exitOnError(KnownList::read(knownPath)));
  if (!outPath.empty())
    exitOnError(fuzzer->storeFindingsIn(outPath));
  atexit([] {
    llvm::logAllUnhandledErrors(fuzzer->save(), llvm::errs(), "error: ");
  });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Verdict verdict = fuzzer->judge({data, size}, counters);
  if (std::optional<std::string> finding =
          exitOnError(fuzzer->conclude({data, size}, verdict))) {
    llvm::errs() << "\nmlir-assay found " << *finding << "\n";
    abort();
  }
  // The mutants of a failing input would mostly fail alike.
  return verdict.finding ? -1 : 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  return writeMutant({data, size}, {data, size}, {data, maxSize}, seed);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *first,
                                            size_t firstSize,
                                            const uint8_t *second,
                                            size_t secondSize, uint8_t *output,
                                            size_t maxSize, unsigned seed) {
  return writeMutant({first, firstSize}, {second, secondSize},
                     {output, maxSize}, seed);
}
// NOLINTEND(readability-identifier-naming)
