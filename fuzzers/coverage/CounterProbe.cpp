//===- CounterProbe.cpp - SanitizerCoverage's counters --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The counters are found by their section rather than through the runtime's
// hook, which libFuzzer has taken in the programs that link it.
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/Probe.h"

#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include <link.h>

using namespace assay;

namespace {
struct Counters {
  uint64_t identity;
  MutableArrayRef<uint8_t> values;
};

class CounterProbe : public Probe {
public:
  void takeHits(std::vector<CoverageFeature> &hits) override {
    for (auto [identity, values] : libraries)
      for (auto [index, value] : llvm::enumerate(values))
        if (value) {
          hits.push_back(getCodeFeature(identity, index));
          value = 0;
        }
  }

  std::vector<Counters> libraries;
};
} // namespace

static int addCounters(dl_phdr_info *library, size_t, void *result) {
  StringRef path = *library->dlpi_name ? library->dlpi_name : "/proc/self/exe";
  auto file = llvm::object::ObjectFile::createObjectFile(path);
  if (llvm::errorToBool(file.takeError()))
    return 0;
  for (llvm::object::SectionRef section : file->getBinary()->sections()) {
    if (llvm::expectedToOptional(section.getName()) != "__sancov_cntrs")
      continue;
    auto *start =
        reinterpret_cast<uint8_t *>(library->dlpi_addr + section.getAddress());
    static_cast<CounterProbe *>(result)->libraries.push_back(
        {llvm::xxh3_64bits(llvm::sys::path::filename(path)) + section.getSize(),
         {start, size_t(section.getSize())}});
  }
  return 0;
}

std::unique_ptr<Probe> assay::createCounterProbe() {
  auto probe = std::make_unique<CounterProbe>();
  dl_iterate_phdr(addCounters, probe.get());
  return probe->libraries.empty() ? nullptr : std::move(probe);
}
