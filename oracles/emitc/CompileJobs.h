//===- CompileJobs.h - Compiles and runs many cases at once ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_EMITC_COMPILEJOBS_H
#define ASSAY_ORACLES_EMITC_COMPILEJOBS_H

#include "oracles/emitc/Translate.h"

#include <unordered_map>

namespace assay::c {

/// What earlier units did, by a hash of their text and language. Blame and
/// reduction often arrive at the same C again.
using KnownOutcomes = std::unordered_map<uint64_t, Outcome>;

/// Cases that share a translation unit for each language. One that does not
/// compile, or that dies, spoils no other. A case's outcome is that of C, or of
/// C++ if C does what the source does.
class Batch {
public:
  /// Translates a lowered module, and changes it on the way. `source` must live
  /// until the batch has run.
  void add(ModuleOp module, const RunSettings &settings, const Outcome &source);
  /// The outcomes, in the order of the cases.
  std::vector<Outcome> run(KnownOutcomes &known);

private:
  std::vector<Unit> units;
  std::vector<Outcome> outcomes;
};

} // namespace assay::c

#endif // ASSAY_ORACLES_EMITC_COMPILEJOBS_H
