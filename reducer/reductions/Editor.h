//===- Editor.h - What reductions work with -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_REDUCTIONS_EDITOR_H
#define ASSAY_REDUCER_REDUCTIONS_EDITOR_H

#include "support/case/Case.h"

#include "mlir/IR/Builders.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <functional>

namespace assay {

/// The first value that each SSA value took when the program ran.
using RunTimeValues = llvm::DenseMap<mlir::Value, mlir::TypedAttr>;

using Edit = std::function<void()>;

/// Changes one candidate. Erased ops stay allocated until the editor goes, so
/// that one edit of a chunk can tell whether another has removed its op.
class Editor {
public:
  Editor(Case &testCase, const RunTimeValues &values)
      : testCase(testCase), values(values) {}
  ~Editor();
  Editor(const Editor &) = delete;
  Editor &operator=(const Editor &) = delete;

  Case &getCase() { return testCase; }
  ModuleOp getModule() const { return *testCase.program; }
  bool isEntry(Operation *op) const;
  bool isLive(Operation *op) const { return getModule()->isAncestor(op); }

  /// The value at run time, or of a constant; null if unknown.
  mlir::TypedAttr getValue(mlir::Value value) const;
  std::optional<int64_t> getInteger(mlir::OpFoldResult value) const;

  /// Proposes an edit. It may be run later, or never.
  void offer(Edit edit) { offers.push_back(std::move(edit)); }
  std::vector<Edit> takeOffers() { return std::exchange(offers, {}); }

  /// Gives the candidate up, when an edit cannot be completed.
  void abandon() { abandoned = true; }
  bool isAbandoned() const { return abandoned; }

  /// Erases an op and all that uses it. Terminators get stand-ins instead.
  void erase(Operation *op);
  void eraseBlock(mlir::Block *block);
  void replace(Operation *op, mlir::ValueRange replacements);

  /// Replaces an op by one that lacks a result, whose uses must be gone.
  Operation *dropResult(Operation *op, unsigned index);
  /// Erases an operand, keeping the op's operand segments right.
  void dropOperand(Operation *op, unsigned index);

  /// Finds or makes a constant at the top of the function around `user`.
  mlir::Value getConstant(mlir::TypedAttr value, Operation *user);
  mlir::Value getIndex(int64_t value, Operation *user);

  /// Makes the simplest value of a type ahead of `user`; null if there is none.
  mlir::Value makePlaceholder(mlir::Type type, Operation *user);
  /// Redirects the uses of `value` to its run-time value or to a placeholder.
  void replaceWithStandIn(mlir::Value value);

private:
  Case &testCase;
  const RunTimeValues &values;
  std::vector<Edit> offers;
  std::vector<Operation *> erased;
  bool abandoned = false;
};

/// Whether Editor::makePlaceholder can make a value of this type.
bool hasPlaceholder(mlir::Type type);

/// The function that `op` calls directly, or null.
mlir::FunctionOpInterface findCallee(Operation *op);
SmallVector<Operation *> findCalls(mlir::FunctionOpInterface function);

} // namespace assay

#endif // ASSAY_REDUCER_REDUCTIONS_EDITOR_H
