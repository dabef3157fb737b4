//===- Adopt.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/Adopt.h"

#include "fuzzers/replay/CorpusList.h"
#include "fuzzers/store/CampaignResults.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <list>

using namespace assay;
namespace fs = llvm::sys::fs;

/// The first word that a pass's name holds decides its area.
static StringRef guessArea(StringRef pass) {
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> areas[] =
      {{"emitc", "emitc"},
       {"async", "async"},
       {"buffer", "bufferization"},
       {"alloc", "bufferization"},
       {"affine", "affine"},
       {"linalg", "linalg"},
       {"vector", "vector"},
       {"tensor", "tensor"},
       {"memref", "memref"},
       {"scf", "scf"},
       {"arith", "arith"},
       {"int-range", "arith"},
       {"index", "arith"},
       {"math", "arith"},
       {"llvm", "llvm"}};
  for (auto [word, area] : areas)
    if (pass.contains(word))
      return area;
  return "transforms";
}

/// The major version in a text such as "MLIR 22.1.8".
static StringRef getRelease(StringRef version) {
  return version.drop_until(llvm::isDigit).take_while(llvm::isDigit);
}

namespace {
class Adopter {
public:
  Adopter(const AdoptOptions &options, const JudgeSetup &setup,
          raw_ostream &log)
      : options(options), setup(setup), log(log) {}

  Error adoptFile(const Twine &path, StringRef defaultName);
  Error adoptFinding(StringRef folder);

private:
  /// Reads a case, and fills its header with what it does.
  Expected<CorpusCase> examine(const Twine &path, bool intermittent);
  /// Applies the options, and moves the case to its place in the corpus.
  Error place(CorpusCase &entry, StringRef defaultName);
  Error addToLists(const CorpusCase &entry);
  Error store(const CorpusCase &entry);

  const AdoptOptions &options;
  const JudgeSetup &setup;
  raw_ostream &log;
};
} // namespace

Expected<CorpusCase> Adopter::examine(const Twine &path, bool intermittent) {
  Expected<CorpusCase> entry = CorpusCase::read(path.str());
  if (!entry)
    return entry.takeError();
  CorpusHeader &header = entry->header;
  if (intermittent)
    header.intermittent = "yes";
  Expected<Case> testCase = entry->parse(*setup.context);
  if (Error error = testCase ? options.adjust(*testCase) : testCase.takeError())
    return error;
  entry->setResources(*testCase);
  if (header.pass.empty() && !testCase->pipeline.empty())
    header.pass = testCase->pipeline.back().name;

  Behaviour behaviour = observeAll(ReplayJob{header, std::move(*testCase)},
                                   setup, {/*numJobs=*/1, /*sign=*/true})
                            .front();
  recordBehaviour(header, behaviour);
  ReplayResult result = compareWithHeader(*entry, behaviour);
  if (result.status != ReplayStatus::Known &&
      result.status != ReplayStatus::Right)
    return makeError("cannot adopt '" + path + "': " + result.message);
  if (header.isKnown() && header.wrongOn.empty())
    header.wrongOn = getRelease(setup.toolchain->getVersion());
  return entry;
}

Error Adopter::place(CorpusCase &entry, StringRef defaultName) {
  CorpusHeader &header = entry.header;
  for (auto member :
       {&CorpusHeader::wrongOn, &CorpusHeader::why, &CorpusHeader::report,
        &CorpusHeader::foundBy, &CorpusHeader::variantOf})
    if (!(options.header.*member).empty())
      header.*member = options.header.*member;

  std::vector<CorpusCase> others;
  if (fs::exists(options.corpus))
    if (Error error = readCorpus(options.corpus).moveInto(others))
      return error;
  std::string folder =
      options.corpus + "/" +
      (options.area.empty() ? guessArea(header.pass).str() : options.area);
  if (!header.variantOf.empty()) {
    auto main = llvm::find_if(others, [&](const CorpusCase &other) {
      return other.getName() == header.variantOf &&
             other.header.variantOf.empty();
    });
    if (main == others.end())
      return makeError("'" + options.corpus + "' has no main case named '" +
                       header.variantOf + "'");
    folder = llvm::sys::path::parent_path(main->path);
  }
  for (const CorpusCase &other : others)
    if (header.isKnown() && other.header.isKnown() &&
        other.header.signature == header.signature)
      log << "note: " << other.path << " has the same signature\n";

  entry.path = folder + "/" +
               (options.name.empty() ? defaultName.str() : options.name) +
               ".mlir";
  return createFolder(folder);
}

/// Lets the corpus's own list, and the user's, know of a case that is in place.
Error Adopter::addToLists(const CorpusCase &entry) {
  std::string list = getKnownListPath(options.corpus);
  if (fs::exists(list) && !isGeneratedList(list)) {
    if (Error error = appendToKnownList(list, entry))
      return error;
  } else {
    Expected<std::string> text = renderKnownList(options.corpus);
    if (Error error = text ? writeFile(list, *text) : text.takeError())
      return error;
  }
  return options.knownList.empty()
             ? Error::success()
             : appendToKnownList(options.knownList, entry);
}

Error Adopter::store(const CorpusCase &entry) {
  // Other adopts read, change and write the same lists. All lock in one order.
  std::set<std::string> folders;
  for (const std::string &list :
       {getKnownListPath(options.corpus), options.knownList})
    if (llvm::SmallString<128> folder;
        !list.empty() &&
        !fs::real_path(llvm::sys::path::parent_path(makeAbsolute(list)),
                       folder))
      folders.insert(folder.str().str());
  std::list<FolderLock> locks(folders.begin(), folders.end());

  if (fs::exists(entry.path))
    return makeError("'" + entry.path + "' exists; choose another --name");
  if (Error error = entry.write())
    return error;
  if (Error error =
          entry.header.isKnown() ? addToLists(entry) : Error::success()) {
    // Left in place, the case would keep the same command from trying again.
    (void)fs::remove(entry.path);
    std::string list = getKnownListPath(options.corpus);
    if (auto text = llvm::expectedToOptional(renderKnownList(options.corpus));
        text && isGeneratedList(list))
      llvm::consumeError(writeFile(list, *text));
    return error;
  }
  log << "wrote " << entry.path << ": " << entry.header.status
      << (entry.header.isKnown() ? ", " + entry.header.signature : "") << "\n";
  return syncToDisk(entry.path);
}

Error Adopter::adoptFile(const Twine &path, StringRef defaultName) {
  Expected<CorpusCase> entry = examine(path, /*intermittent=*/false);
  if (Error error = entry ? place(*entry, defaultName) : entry.takeError())
    return error;
  return store(*entry);
}

Error Adopter::adoptFinding(StringRef folder) {
  Expected<FindingRecord> record = readFindingRecord(folder);
  if (!record)
    return record.takeError();
  if (!record->reduced)
    return makeError(
        "'" + folder +
        "' is not reduced yet; resume its campaign without --known");
  Expected<CorpusCase> entry =
      examine(folder + "/" + reducedFile, record->intermittent);
  if (!entry)
    return entry.takeError();
  const Finding &finding = record->finding;
  entry->header.foundBy = "fuzzing";
  if (!entry->header.isKnown()) {
    entry->header.pass = finding.pass;
    entry->header.kind = getKindName(finding.kind);
    entry->header.signature = finding.signature;
  }
  if (Error error = place(*entry, llvm::sys::path::filename(
                                      getFindingPath("", finding.signature))))
    return error;
  if (Error error = store(*entry))
    return error;
  if (entry->header.signature == finding.signature)
    return Error::success();

  // The campaign will give its signature again, so that needs a case too.
  Expected<CorpusCase> original =
      examine(folder + "/" + originalFile, record->intermittent);
  if (!original)
    return original.takeError();
  if (!original->header.isKnown() ||
      original->header.signature == entry->header.signature) {
    log << "note: neither case gives the campaign's signature, "
        << finding.signature << "\n";
    return Error::success();
  }
  original->header.foundBy = entry->header.foundBy;
  original->header.variantOf = entry->header.variantOf.empty()
                                   ? entry->getName().str()
                                   : entry->header.variantOf;
  original->path =
      (StringRef(entry->path).drop_back(strlen(".mlir")) + "-original.mlir")
          .str();
  return store(*original);
}

Error assay::adopt(StringRef path, const AdoptOptions &options,
                   const JudgeSetup &setup, raw_ostream &log) {
  for (StringRef name : {StringRef(options.area), StringRef(options.name)})
    if (name.contains('/') || name.starts_with("."))
      return makeError("'" + name + "' is not a plain name");
  Adopter adopter(options, setup, log);
  if (!fs::is_directory(path))
    return adopter.adoptFile(path, llvm::sys::path::stem(path));
  // The folder that `reduce` writes has no campaign's record.
  if (!fs::exists(path + "/" + recordFile) &&
      fs::exists(path + "/" + reducedFile))
    return adopter.adoptFile(
        path + "/" + reducedFile,
        llvm::sys::path::filename(StringRef(makeAbsolute(path)).rtrim('/')));
  return adopter.adoptFinding(path);
}
