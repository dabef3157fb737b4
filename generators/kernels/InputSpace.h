//===- InputSpace.h - The sizes and integers to call a kernel with --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_KERNELS_INPUTSPACE_H
#define ASSAY_GENERATORS_KERNELS_INPUTSPACE_H

#include "support/Choices.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace assay {

struct ArgumentPlan {
  /// The sizes of a tensor or a memref.
  std::vector<int64_t> shape;
  /// The value of an integer, or the largest of a shaped value's integers. If
  /// it is absent, the values are drawn.
  std::optional<int64_t> integer;

  bool operator==(const ArgumentPlan &other) const {
    return shape == other.shape && integer == other.integer;
  }
  auto fields() { return std::tie(shape, integer); }
};

/// One call of a kernel.
struct KernelInput {
  /// Seeds the values that are drawn, and chooses their kind.
  unsigned number = 0;
  std::vector<ArgumentPlan> arguments;
  /// Whether some of what the call gives is undefined.
  bool isPartlyUndefined = false;

  /// The first inputs are tame. Later ones bring boundary values.
  static constexpr unsigned numTame = 6, numAll = 16;
  bool isTame() const { return number < numTame; }

  auto fields() { return std::tie(number, arguments, isPartlyUndefined); }
};

/// Where an input has made its kernel undefined.
struct Misfit {
  /// An op of the kernel's module; null if it is not known.
  Operation *op = nullptr;
  /// The sizes that the op has met, and those that would have suited it. Either
  /// may be empty.
  SmallVector<int64_t> actual, needed;
};

class InputSpace {
public:
  /// Reads off the body which dimensions must be equal, and to what.
  explicit InputSpace(mlir::func::FuncOp kernel);

  KernelInput propose(unsigned number) const;

  /// Changes sizes or integers that the misfit's op depends on. It is a guess:
  /// the caller keeps the result if the kernel gets further with it.
  KernelInput amend(KernelInput input, const Misfit &misfit,
                    Choices &choices) const;

private:
  /// A dimension of an argument, or an integer argument itself.
  struct Place {
    unsigned argument;
    std::optional<unsigned> dimension;
  };
  /// Places that get one value.
  struct Unknown {
    SmallVector<Place> places;
    /// The static size that the body asks for, if any.
    std::optional<int64_t> demanded;
    bool isSize = false;
    /// It may decide how long the kernel runs, or how much it allocates.
    bool isCount = false;
  };

  static int64_t get(const KernelInput &input, const Unknown &unknown);
  static void set(KernelInput &input, const Unknown &unknown, int64_t value);

  mlir::func::FuncOp kernel;
  /// The static sizes, with zero for the dynamic ones.
  KernelInput blank;
  std::vector<Unknown> unknowns;
};

} // namespace assay

#endif // ASSAY_GENERATORS_KERNELS_INPUTSPACE_H
