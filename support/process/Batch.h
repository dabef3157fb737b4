//===- Batch.h - Many jobs that share one slow call -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Starting a compiler costs more than running a pass, so it pays to hand it
// many cases at once. Code that judges one case at a time need not know this:
// jobs run as coroutines on one thread, and a job that needs the slow call
// waits until all the others need it too. The order of turns is always the
// same.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_BATCH_H
#define ASSAY_SUPPORT_PROCESS_BATCH_H

#include "support/LLVM.h"

#include <functional>
#include <optional>
#include <vector>

namespace assay {

/// Runs `job` for each index below `numJobs`, with up to `width` under way. A
/// job is interrupted only where it calls waitForOtherJobs.
void runInterleaved(size_t numJobs, size_t width,
                    function_ref<void(size_t)> job);

/// Gives every other job a turn. Outside of runInterleaved it does nothing.
void waitForOtherJobs();

/// Makes a forked process forget the jobs of its parent.
void abandonJobs();

template <typename Request, typename Result>
class Batcher {
public:
  /// Gives one result for each request. It must not wait for other jobs.
  using Service = std::function<std::vector<Result>(ArrayRef<Request>)>;

  explicit Batcher(Service service) : service(std::move(service)) {}

  Result submit(Request request) {
    std::optional<Result> result;
    requests.push_back(std::move(request));
    destinations.push_back(&result);
    waitForOtherJobs();
    if (!result) {
      std::vector<Result> results = service(std::exchange(requests, {}));
      for (size_t index = 0; index < results.size(); ++index)
        *destinations[index] = std::move(results[index]);
      destinations.clear();
    }
    return std::move(*result);
  }

private:
  Service service;
  std::vector<Request> requests;
  std::vector<std::optional<Result> *> destinations;
};

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_BATCH_H
