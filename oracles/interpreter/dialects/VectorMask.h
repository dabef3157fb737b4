//===- VectorMask.h - The lanes that a vector op works on -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_DIALECTS_VECTORMASK_H
#define ASSAY_ORACLES_INTERPRETER_DIALECTS_VECTORMASK_H

#include "oracles/interpreter/helpers/Shaped.h"

namespace assay::interp {

/// The conjunction of an op's own mask and that of a `vector.mask` around it.
class LaneMask {
public:
  /// `ownMask` may be null. Faults unless every lane is defined.
  static FailureOr<LaneMask> of(Machine &m, mlir::Value ownMask = {});

  /// `lane` is a position in row-major order.
  bool isOn(int64_t lane) const {
    return llvm::all_of(masks, [&](const Ref<Dense> &mask) {
      return size_t(lane) < mask->elements.size() && mask->elements[lane].bits;
    });
  }

private:
  SmallVector<Ref<Dense>, 2> masks;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_DIALECTS_VECTORMASK_H
