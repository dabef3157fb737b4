//===- Clock.h - Wall time and CPU time, in seconds -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CLOCK_H
#define ASSAY_SUPPORT_CLOCK_H

#include <chrono>
#include <ctime>

#include <sys/resource.h>

namespace assay {

class Stopwatch {
public:
  double getSeconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() -
                                         start)
        .count();
  }

private:
  std::chrono::steady_clock::time_point start =
      std::chrono::steady_clock::now();
};

inline int64_t readNanoseconds(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return int64_t(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

/// Seconds since 1970.
inline double getUnixTime() {
  return double(readNanoseconds(CLOCK_REALTIME)) * 1e-9;
}

inline double getCPUSeconds(const rusage &usage) {
  double seconds = 0;
  for (timeval time : {usage.ru_utime, usage.ru_stime})
    seconds += double(time.tv_sec) + double(time.tv_usec) * 1e-6;
  return seconds;
}

/// The CPU time of this process and of its children that have ended. These
/// clocks do not start at zero after an exec, as from a script that builds.
class CPUStopwatch {
public:
  double getSeconds() const { return read() - start; }

private:
  static double read() {
    double seconds = 0;
    for (auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
      rusage usage{};
      getrusage(who, &usage);
      seconds += getCPUSeconds(usage);
    }
    return seconds;
  }

  double start = read();
};

} // namespace assay

#endif // ASSAY_SUPPORT_CLOCK_H
