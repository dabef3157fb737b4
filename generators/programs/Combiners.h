//===- Combiners.h - Operations whose order does not matter ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_COMBINERS_H
#define ASSAY_GENERATORS_PROGRAMS_COMBINERS_H

#include "generators/programs/ProgramBuilder.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay {

/// An op that is commutative and associative on the terms that it is given.
struct Combiner {
  mlir::arith::AtomicRMWKind kind;
  StringRef opName;
  /// The terms and initial values for which every partial result is exact.
  Interval terms;

  Value emit(ProgramBuilder &b, Value lhs, Value rhs) const {
    return b.createNamed(opName, {lhs, rhs}, lhs.getType());
  }
  /// A term, which depends on what the scope left unused if it may.
  Value drawTerm(ProgramBuilder &b, Type type) const;
};

/// With `basic`, no minimum or maximum of integers and no exclusive or.
const Combiner &drawCombiner(ProgramBuilder &b, Type type, bool basic = false);

/// Updates an element of some buffer atomically, with the one combiner that all
/// updates of that buffer share. The old value depends on the schedule, so it
/// stays unused.
void emitAtomicUpdate(ProgramBuilder &b, bool withRegion);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_COMBINERS_H
