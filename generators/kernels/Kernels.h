//===- Kernels.h - Finds the code to run in a file without main -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_KERNELS_KERNELS_H
#define ASSAY_GENERATORS_KERNELS_KERNELS_H

#include "support/case/Case.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/MapVector.h"

#include <map>

namespace assay {

/// Whether the case has no entry point that can be run as it is.
bool needsCaller(const Case &testCase);

/// Refuses an entry point other than `main` that the program lacks.
Error checkEntry(const Case &testCase);

/// A kernel in a module of its own, which has no symbol `main`.
struct KernelProgram {
  OwningModule module;
  mlir::func::FuncOp function;
  /// The names of the ops that it was nested in, outermost first, the top
  /// module aside.
  SmallVector<StringRef> scopes;

  KernelProgram clone() const;

  /// Gives the step that does to this module what `step` does to the kernel in
  /// its file; nothing if `step` does not reach the kernel.
  std::optional<PassStep> retarget(PassStep step) const;
};

/// The functions of a module and of the modules in it. Ops that stand outside
/// any function count as one more. Names, such as `@inner::@f`, find the same
/// code in what a pass has made of the module.
class KernelIndex {
public:
  explicit KernelIndex(ModuleOp module);

  /// The functions called `entry`. If that is `main` and there is none, all
  /// that no other code uses.
  std::vector<std::string> findKernels(StringRef entry) const;

  /// The plain names of all functions with a body.
  std::vector<std::string> listFunctions() const;

  /// Copies a kernel with the symbols that it needs, or with all of its
  /// neighbours. Gives nothing if there is no such kernel, or if the copy is
  /// invalid.
  std::optional<KernelProgram> extract(StringRef name,
                                       bool withNeighbours = false) const;

private:
  struct Scope {
    Operation *op;
    const Scope *parent;
    llvm::MapVector<mlir::StringAttr, Operation *> symbols;
    SmallVector<Operation *> looseOps;
  };
  struct Entry {
    const Scope *scope;
    /// Null for the scope's loose ops.
    mlir::func::FuncOp function;
  };

  void addScope(Operation *op, const Scope *parent, const std::string &prefix);

  std::vector<std::unique_ptr<Scope>> scopes;
  llvm::MapVector<std::string, Entry, std::map<std::string, unsigned>> entries;
};

} // namespace assay

#endif // ASSAY_GENERATORS_KERNELS_KERNELS_H
