//===- Run.h - One run of a compiled program ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_RUN_H
#define ASSAY_ORACLES_NATIVE_RUN_H

#include "oracles/native/Heap.h"
#include "oracles/native/Program.h"

namespace assay::native {

/// The state behind the functions that compiled code calls. There is one run at
/// a time in a process.
class Run {
public:
  /// Puts the program's globals back as they were when the run ends.
  Run(const Program &program, size_t maxObservations);
  ~Run();
  Run(const Run &) = delete;
  Run &operator=(const Run &) = delete;

  static Run &get() { return *current; }

  /// Faults unless the program may access these bytes.
  void check(const void *address, uint64_t size, bool isWrite) const;

  /// Ends a run that observes without end.
  void limitObservations() const;
  void observe(Observation observation);

  /// Adds what the run saw to the outcome that it ended with.
  Outcome complete(Outcome ending);

  const Program &program;
  Heap &heap;
  Observations observations;
  /// The entry's results, which come after what tasks still print.
  std::vector<Observation> results;
  /// What `puts` was given last: the message of a failed `cf.assert`.
  std::string lastMessage;

private:
  static inline Run *current = nullptr;

  size_t maxObservations;
  std::string initialGlobals;
};

/// The allocator, the access checks and the parts of libc that MLIR calls.
void addMemorySymbols(std::vector<RuntimeSymbol> &symbols);
/// The runner library's printers, which record and print nothing.
void addObserverSymbols(std::vector<RuntimeSymbol> &symbols);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_RUN_H
