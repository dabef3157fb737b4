//===- Code.h - Regions, resolved for running -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each SSA value of a function gets a slot in its frame, and each op becomes a
// step that knows its slots, so that running it looks nothing up.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_CODE_H
#define ASSAY_ORACLES_INTERPRETER_CODE_H

#include "oracles/interpreter/HandlerTable.h"
#include "oracles/interpreter/values/RuntimeValue.h"

#include "llvm/Support/Allocator.h"

namespace assay::interp {

struct BlockCode;
struct FrameCode;
struct RegionCode;

struct Step {
  Operation *op = nullptr;
  /// Empty until the op is first reached.
  Action action;
  /// The slot of each operand.
  ArrayRef<uint32_t> operands;
  /// Results have consecutive slots.
  uint32_t firstResult = 0;
  /// Bit N is set if nothing reads operand N after this op.
  uint64_t lastUses = 0;
  ArrayRef<RegionCode *> regions;
  ArrayRef<BlockCode *> successors;
  /// If the handler detaches the op's region: its code, and the slots here of
  /// the values that it captures.
  FrameCode *detached = nullptr;
  ArrayRef<uint32_t> captured;
};

struct BlockCode {
  mlir::Block *block = nullptr;
  /// Arguments have consecutive slots.
  uint32_t firstArgument = 0;
  std::vector<Step> steps;
  /// The last step if it is a terminator.
  const Step *terminator = nullptr;
};

struct RegionCode {
  mlir::Region *region = nullptr;
  /// Whether stack buffers end when control leaves the region.
  bool isAllocationScope = false, isLoopBody = false;
  std::vector<BlockCode> blocks;
};

/// The body of a function or of a task, with all that is nested in it.
struct FrameCode {
  FrameCode(mlir::Region &region, const HandlerTable &handlers);

  RegionCode *body = nullptr;
  uint32_t numSlots = 0;
  llvm::DenseMap<mlir::Value, uint32_t> slots;
  llvm::DenseMap<mlir::Region *, std::unique_ptr<RegionCode>> regions;
  /// The values from outside a task's body that it uses, and their slots.
  SmallVector<std::pair<mlir::Value, uint32_t>> captures;

private:
  RegionCode *resolve(mlir::Region &region, const HandlerTable &handlers);
  void resolve(Operation &op, Step &step, const HandlerTable &handlers);
  uint32_t getSlot(mlir::Value value);
  uint32_t define(mlir::ValueRange values);

  mlir::Region *root;
  llvm::BumpPtrAllocator arena;
  std::vector<std::unique_ptr<FrameCode>> detachedCode;
  llvm::DenseMap<mlir::Block *, BlockCode *> blocks;
};

/// One activation of a FrameCode.
struct Frame : Object {
  const FrameCode *code = nullptr;
  std::vector<RuntimeValue> slots;
  /// How many of the task's stack buffers are older than the frame.
  size_t firstStackBuffer = 0;
  Reservation reservation;
};

/// Whether no op can read the value of `use` once its owner has begun.
bool isLastUse(mlir::OpOperand &use);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_CODE_H
