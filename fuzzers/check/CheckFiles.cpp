//===- CheckFiles.cpp - Judges the cases of many files --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/check/CheckFiles.h"

#include "fuzzers/check/CheckChunks.h"
#include "fuzzers/kernels/ReadChunks.h"
#include "support/Files.h"
#include "support/process/Channel.h"

#include <deque>

using namespace assay;
using Status = CaseResult::Status;

static constexpr size_t maxChunksOfBatch = 256;
static constexpr int waitMilliseconds = 100;

namespace {
/// A range of chunks: its first, and their number.
using Job = std::pair<size_t, size_t>;
using ChunkResults = std::vector<CaseResult>;
using ChunkWorker = TypedWorker<Job, std::vector<ChunkResults>>;

class FileChecker {
public:
  FileChecker(const JudgeSetup &setup, const CheckOptions &options)
      : setup(setup), options(options) {}

  void addPath(StringRef path);
  void run(function_ref<void(CaseResult)> onResult,
           function_ref<void(const CheckProgress &)> onProgress);

private:
  void addFile(StringRef path);
  void addError(StringRef file, const Twine &message);
  void planJobs();
  void finish(Job job, ChunkWorker::Event event);
  bool mayOweToNeighbours(const CaseResult &result) const;

  const JudgeSetup &setup;
  const CheckOptions &options;
  std::vector<Chunk> chunks;
  /// One for each chunk, once it is done.
  std::vector<std::optional<ChunkResults>> results;
  std::deque<Job> waiting;
};
} // namespace

void FileChecker::addError(StringRef file, const Twine &message) {
  chunks.emplace_back();
  results.emplace_back().emplace().push_back(
      {Status::BadInput, file.str(), file.str(), message.str()});
}

void FileChecker::addFile(StringRef path) {
  Expected<std::vector<Chunk>> pieces = readChunks(path, setup);
  if (!pieces)
    return addError(getDisplayName(path), llvm::toString(pieces.takeError()));
  llvm::move(*pieces, std::back_inserter(chunks));
  results.resize(chunks.size());
}

void FileChecker::addPath(StringRef path) {
  Expected<std::vector<std::string>> files = listCaseFiles(path);
  if (!files)
    return addError(path, llvm::toString(files.takeError()));
  for (StringRef file : *files)
    addFile(file);
}

/// Where a tool costs more to start than to run, cases share its processes, and
/// so one context of ours.
void FileChecker::planJobs() {
  RunSettings settings;
  options.adjust(settings);
  constexpr size_t minChunksOfTool = 32;
  size_t width = std::max(getBatchSize(setup, settings),
                          setup.toolchain->isLinked() ? 1 : minChunksOfTool);
  size_t size = width == 1
                    ? 1
                    : std::clamp<size_t>(
                          llvm::divideCeil(chunks.size(), options.numJobs),
                          std::min(width, maxChunksOfBatch), maxChunksOfBatch);
  for (size_t index = 0; index < chunks.size(); ++index) {
    if (results[index])
      continue;
    if (waiting.empty() || waiting.back().second == size || results[index - 1])
      waiting.emplace_back(index, 0);
    ++waiting.back().second;
  }
}

/// Whether the result may come of what other chunks left in a shared context.
bool FileChecker::mayOweToNeighbours(const CaseResult &result) const {
  if (result.status != Status::Judged)
    return true;
  Verdict verdict = sumUp(result.verdicts);
  return setup.toolchain->isLinked()
             ? !verdict.isPass()
             : verdict.reason == Obstacle::UnreadableOutput;
}

static CaseResult explainDeath(const Chunk &chunk, const WorkerDeath &death) {
  CaseResult result{Status::Judged, chunk.file, chunk.name};
  std::string cause =
      death.cause + (death.frames.empty() ? "" : " in " + death.frames.front());
  if (death.activity == Activity::Harness) {
    result.verdicts.push_back(
        {"", Verdict::inconclusive(Obstacle::HarnessDied, cause)});
    return result;
  }
  result.status = Status::BadInput;
  result.error = "cannot read '" + chunk.name +
                 "': MLIR's parser or verifier " +
                 (death.hung ? "hangs" : "crashes") + " on it: " + cause;
  return result;
}

void FileChecker::finish(Job job, ChunkWorker::Event event) {
  auto [first, count] = job;
  for (size_t index = first + count; index-- > first;) {
    ChunkResults own;
    if (event.reply)
      own = std::move((*event.reply)[index - first]);
    else
      own.push_back(explainDeath(chunks[index], *event.death));
    bool isDoubtful =
        event.death || llvm::any_of(own, [&](const CaseResult &result) {
          return mayOweToNeighbours(result);
        });
    if (count > 1 && isDoubtful)
      waiting.emplace_front(index, 1);
    else
      results[index] = std::move(own);
  }
}

void FileChecker::run(function_ref<void(CaseResult)> onResult,
                      function_ref<void(const CheckProgress &)> onProgress) {
  planJobs();
  auto serve = [&](Job job) {
    return checkChunks(ArrayRef(chunks).slice(job.first, job.second), setup,
                       options);
  };
  std::vector<std::unique_ptr<ChunkWorker>> workers;
  std::vector<Job> jobs(options.numJobs);
  for (size_t next = 0;;) {
    for (; next < results.size() && results[next]; ++next)
      for (CaseResult &result : std::exchange(*results[next], {}))
        onResult(std::move(result));
    if (next == results.size())
      return;

    if (workers.size() < options.numJobs && !waiting.empty() &&
        llvm::all_of(workers, [](auto &worker) { return worker->isBusy(); }))
      workers.push_back(
          std::make_unique<ChunkWorker>(serve, setup.hangSeconds));
    SmallVector<Worker *> busy;
    for (auto [worker, job] : llvm::zip(workers, jobs)) {
      if (!worker->isBusy() && !waiting.empty()) {
        worker->send(job = waiting.front());
        waiting.pop_front();
      }
      if (worker->isBusy())
        busy.push_back(worker.get());
    }
    if (busy.size() == options.numJobs || waiting.empty())
      Worker::waitForAny(busy, waitMilliseconds);
    for (auto [worker, job] : llvm::zip(workers, jobs)) {
      std::optional<ChunkWorker::Event> event =
          worker->isBusy() ? worker->receive(0) : std::nullopt;
      if (!event)
        continue;
      worker->stop();
      finish(job, std::move(*event));
    }
    onProgress({next, chunks.size(), chunks[next].name});
  }
}

void assay::checkFiles(ArrayRef<std::string> paths, const JudgeSetup &setup,
                       const CheckOptions &options,
                       function_ref<void(CaseResult)> onResult,
                       function_ref<void(const CheckProgress &)> onProgress) {
  FileChecker checker(setup, options);
  for (StringRef path : paths)
    checker.addPath(path);
  checker.run(onResult, onProgress);
}
