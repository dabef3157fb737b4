//===- OpRole.h - How much an op says about a bug -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_REDUCTIONS_OPROLE_H
#define ASSAY_REDUCER_REDUCTIONS_OPROLE_H

#include "support/LLVM.h"

namespace assay {

/// Reduction prefers the earlier roles, and signatures the later ones.
enum class OpRole {
  Constant,
  /// Functions, calls, prints and terminators, which every program has.
  Plumbing,
  /// The simplest ways to compute, to hold data and to get at it.
  Plain,
  Special,
};

OpRole getRole(Operation *op);

/// Whether `op` prints, or calls a function that has no body.
bool isObservation(Operation *op);

/// Whether the op only makes its function a coroutine, or suspends that.
bool isCoroutineFrame(Operation *op);

} // namespace assay

#endif // ASSAY_REDUCER_REDUCTIONS_OPROLE_H
