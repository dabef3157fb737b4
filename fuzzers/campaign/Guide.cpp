//===- Guide.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Guide.h"

#include "fuzzers/coverage/CoverageFile.h"
#include "fuzzers/coverage/Mutator.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace assay;

/// New programs reach about as much as changed ones.
static constexpr unsigned changedInputShare = 20;

Error Guide::load() {
  if (Error error = readCoverage(folder.getPath()).moveInto(features))
    return error;
  for (const auto &[pass, reached] : features)
    for (CoverageFeature feature : reached)
      coverage.add(feature);
  folder.getSummary().countCoverage(features);

  Expected<std::vector<std::string>> paths =
      listPlainFiles(folder.getPath() + "/" + inputsFolder);
  if (!paths)
    return paths.takeError();
  for (StringRef path : *paths) {
    StringRef name = llvm::sys::path::filename(path);
    if (!name.consume_front(profile + "."))
      continue;
    Expected<std::string> bytes = readFile(path);
    if (!bytes)
      return bytes.takeError();
    inputs[name.split('.').first.str()].emplace_back(bytes->begin(),
                                                     bytes->end());
  }
  return Error::success();
}

Error Guide::save() const {
  return folder.putFile(coverageFile, printCoverage(features));
}

std::vector<std::string> Guide::learn(const FeaturesByPass &reached,
                                      ArrayRef<uint8_t> input) {
  std::vector<std::string> finders;
  for (const auto &[pass, candidates] : reached) {
    std::vector<CoverageFeature> &known = features[pass];
    size_t numBefore = known.size();
    for (CoverageFeature feature : candidates)
      if (coverage.add(feature))
        known.push_back(feature);
    if (pass.empty() || known.size() == numBefore)
      continue;

    finders.push_back(pass);
    folder.getSummary().countCoverage(features);
    if (input.empty())
      continue;
    if (inputs[pass].empty() || ArrayRef(inputs[pass].back()) != input)
      inputs[pass].push_back(input.vec());
    // An input is no finding: on a full disk, the campaign can do without it.
    llvm::consumeError(
        folder.putFile(llvm::formatv("{0}/{1}.{2}.{3:x-16}", inputsFolder,
                                     profile, pass, llvm::xxh3_64bits(input)),
                       llvm::toStringRef(input)));
  }
  return finders;
}

void Guide::steer(ProgramJob &job) const {
  Choices choices = Choices::fromSeed(~job.seed);
  if (inputs.empty() || !choices.percent(changedInputShare))
    return;
  const auto &[pass, kept] =
      *std::next(inputs.begin(), choices.below(inputs.size()));
  uint64_t age = choices.below(1 + choices.below(kept.size()));
  ChoiceTree tree = ChoiceTree::decode(kept[kept.size() - 1 - age]);
  mutate(tree, ChoiceTree::decode(choices.pick(kept)), choices);
  job.input = tree.encode();
  job.favouritePass = pass;
}
