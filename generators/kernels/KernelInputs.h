//===- KernelInputs.h - Made-up values for a kernel's arguments -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_KERNELS_KERNELINPUTS_H
#define ASSAY_GENERATORS_KERNELS_KERNELINPUTS_H

#include "support/Choices.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace assay {

/// The values of one call. The first few inputs are tame, with integers that
/// agree with the buffers' sizes; later ones bring boundary values.
class KernelInputs {
public:
  /// `staticSizes` are those in the kernel's signature.
  KernelInputs(unsigned number, ArrayRef<int64_t> staticSizes);

  /// The size of every dynamic dimension, so that shapes agree.
  int64_t getDynamicSize() const { return dynamicSize; }

  /// `isCount` asks for a value that will do as a loop's bound or a size.
  mlir::TypedAttr makeScalar(mlir::Type type, bool isCount);
  mlir::DenseElementsAttr makeElements(mlir::ShapedType type);

private:
  int64_t makeSmallInteger();
  mlir::TypedAttr makeBoundary(mlir::Type type, bool mayBeHuge);

  unsigned number;
  Choices choices;
  int64_t dynamicSize;
  SmallVector<int64_t> sizes;
};

} // namespace assay

#endif // ASSAY_GENERATORS_KERNELS_KERNELINPUTS_H
