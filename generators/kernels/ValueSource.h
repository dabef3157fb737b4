//===- ValueSource.h - The numbers that a kernel is called with -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_KERNELS_VALUESOURCE_H
#define ASSAY_GENERATORS_KERNELS_VALUESOURCE_H

#include "generators/kernels/InputSpace.h"

namespace assay {

/// Draws the values of one input. They depend only on its number.
class ValueSource {
public:
  explicit ValueSource(const KernelInput &input)
      : number(input.number), isTame(input.isTame()),
        choices(Choices::fromSeed(input.number)) {}

  /// Whether `type` is an integer, an index, a float or a complex float.
  static bool canDraw(mlir::Type type);

  /// Gives a tensor of rank 0, which holds `integer` if that is given.
  mlir::DenseElementsAttr drawScalar(mlir::Type type,
                                     std::optional<int64_t> integer);
  /// Integers lie between 0 and `largest` if that is given. Half of the
  /// elements of a sparse tensor are zero.
  mlir::DenseElementsAttr drawElements(mlir::ShapedType type,
                                       std::optional<int64_t> largest,
                                       bool isSparse = false);

private:
  llvm::APInt drawBoundary(unsigned width);
  llvm::APFloat drawBoundary(const llvm::fltSemantics &format, bool mayBeHuge);
  llvm::APFloat drawOrdinary(const llvm::fltSemantics &format);

  unsigned number;
  bool isTame;
  Choices choices;
};

} // namespace assay

#endif // ASSAY_GENERATORS_KERNELS_VALUESOURCE_H
