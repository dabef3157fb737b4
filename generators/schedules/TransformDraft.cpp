//===- TransformDraft.cpp - One step of a schedule in the making ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/schedules/TransformDraft.h"

#include "mlir/Dialect/Transform/IR/TransformTypes.h"

using namespace assay;
using namespace mlir;

TransformDraft::TransformDraft(ModuleOp payload, Operation *target, Block &body,
                               Choices &choices)
    : payload(payload), target(target), choices(choices),
      builder(OpBuilder::atBlockEnd(&body)), root(body.getArgument(0)) {}

Type TransformDraft::getHandleType(StringRef name) const {
  if (name.empty())
    return transform::AnyOpType::get(root.getContext());
  return transform::OperationType::get(root.getContext(), name);
}

Operation *TransformDraft::emit(StringRef name, ValueRange operands,
                                ArrayRef<NamedAttribute> attributes,
                                TypeRange results) {
  return builder.create(builder.getUnknownLoc(), builder.getStringAttr(name),
                        operands, results, attributes);
}

Value TransformDraft::selectAll(StringRef name, bool isTyped) {
  return emit("transform.structured.match", root,
              NamedAttribute("ops", builder.getStrArrayAttr(name)),
              getHandleType(isTyped ? name : ""))
      ->getResult(0);
}

Value TransformDraft::select(Operation *op, bool isTyped) {
  if (op == payload)
    return emit("transform.get_parent_op", selectAll("func.func"),
                NamedAttribute("deduplicate", builder.getUnitAttr()),
                getHandleType())
        ->getResult(0);
  size_t count = 0, position = 0;
  payload.walk([&](Operation *like) {
    position = like == op ? count : position;
    count += like->getName() == op->getName();
  });
  Value all = selectAll(op->getName().getStringRef(), isTyped);
  if (count == 1)
    return all;
  // Reduction may then remove the ops that come later.
  NamedAttribute lenient("fail_on_payload_too_small",
                         builder.getBoolAttr(false));
  return emit("transform.split_handle", all, lenient,
              SmallVector<Type>(count, all.getType()))
      ->getResult(position);
}

void TransformDraft::setNumber(StringRef name, int64_t number) {
  set(name, builder.getI64IntegerAttr(number));
}

void TransformDraft::setDenseArray(StringRef name, ArrayRef<int64_t> numbers) {
  set(name, builder.getDenseI64ArrayAttr(numbers));
}

void TransformDraft::setArray(StringRef name, ArrayRef<int64_t> numbers) {
  set(name, builder.getI64ArrayAttr(numbers));
}

void TransformDraft::setOperandGroups(unsigned count) {
  SmallVector<int32_t> sizes(count);
  sizes.front() = 1;
  set("operandSegmentSizes", builder.getDenseI32ArrayAttr(sizes));
}

void TransformDraft::setFixedSizes(size_t count) {
  set("scalable_sizes",
      builder.getDenseBoolArrayAttr(SmallVector<bool>(count)));
}

SmallVector<int64_t> assay::drawOrder(Choices &choices, int64_t count) {
  SmallVector<int64_t> order = llvm::to_vector(llvm::seq(count));
  for (int64_t first = 0; first + 1 < count; ++first)
    std::swap(order[first], order[choices.between(first, count - 1)]);
  return order;
}
