//===- Slots.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Slots.h"

#include "generators/programs/Scalars.h"
#include "generators/programs/Tensors.h"

using namespace assay;
using namespace mlir;

/// A slot for any of the buffers that are like one of the pool. `fresh` stands
/// for the buffers that senders allocate.
static std::optional<Slot> drawBufferSlot(ProgramBuilder &b, StorageSet &fresh,
                                          SlotOptions options) {
  auto isReadable = [&](const Known &known) {
    return known.isBuffer() && b.mayAccess(known.storages, Access::Read);
  };
  std::optional<Known> model = b.pick(isReadable);
  if (!model)
    return std::nullopt;
  Slot slot{{model->type, {}, model->shape}};
  if (b.style.freesBuffers && options.allowsOwnership &&
      b.allows(feature::Allocation) && slot.hasDefaultLayout() &&
      b.choices.percent(50)) {
    slot.ownsBuffer = true;
    return slot;
  }
  if (fresh.none())
    fresh = b.createStorage();
  slot.storages = model->storages | fresh;
  for (const Known *known : b.collect(isReadable))
    if (known->satisfies(slot) && b.choices.percent(70))
      slot.storages |= known->storages;
  // So that the buffer stays readable for as long as the slot is being filled.
  b.noteAccess(slot.storages, Access::Read);
  return slot;
}

SmallVector<Slot, 3> assay::drawSlots(ProgramBuilder &b, SlotOptions options) {
  SmallVector<Slot, 3> slots;
  StorageSet fresh;
  unsigned count = b.choices.between(options.least, options.most);
  while (slots.size() < count) {
    if (!slots.empty() && b.choices.percent(35)) {
      slots.push_back(Slot(slots.back()));
      continue;
    }
    std::optional<Slot> slot;
    bool passesBuffers =
        options.allowsBuffers && b.allows(feature::Aliases | feature::Memory);
    switch (b.choices.weighted({4, b.allows(feature::Tensors) ? 10u : 0,
                                passesBuffers ? 4u : 0,
                                b.allows(feature::Vectors) ? 2u : 0})) {
    case 1: {
      Known model = drawTensor(b);
      slot = Slot{{model.type, {}, model.shape}};
      break;
    }
    case 2:
      slot = drawBufferSlot(b, fresh, options);
      break;
    case 3:
      if (auto model = b.pick([](const Known &k) { return k.isVector(); }))
        slot = Slot{{model->type, {}, model->shape}};
    }
    if (!slot)
      slot = Slot{{drawScalarType(b)}};
    if (!options.allowsFloats && slot->getElementType().isFloat() &&
        (slot->isScalar() || slot->isVector()))
      slot = Slot{{drawIntegerType(b)}};
    // Conversion to EmitC breaks on an index that crosses a region's boundary.
    if (slot->type.isIndex() && !b.allows(feature::BeyondC))
      slot = Slot{{drawElementType(b)}};
    slots.push_back(*slot);
  }
  return slots;
}

SmallVector<Type> assay::getTypes(ArrayRef<Slot> slots) {
  SmallVector<Type> types;
  for (const Slot &slot : slots)
    types.push_back(slot.type);
  return types;
}

static Value drawBufferFor(ProgramBuilder &b, const Slot &slot) {
  // With no dealloc to place, one path may allocate where another does not.
  bool mayAllocate = !b.style.freesBuffers && slot.hasDefaultLayout() &&
                     b.allows(feature::Allocation);
  if (slot.ownsBuffer || (mayAllocate && b.choices.percent(35)))
    return drawBufferToGiveAway(b, slot).value;
  SmallVector<const Known *> candidates;
  for (const Scope *scope : b.getVisibleScopes())
    for (const Known &known : scope->values)
      if (known.satisfies(slot) && (known.storages & ~slot.storages).none())
        candidates.push_back(&known);
  return b.choices.pick(llvm::reverse(candidates))->value;
}

static Value drawValueFor(ProgramBuilder &b, const Slot &slot) {
  if (slot.isBuffer())
    return drawBufferFor(b, slot);
  if (slot.isTensor())
    return drawTensorLike(b, slot).value;
  if (slot.isVector())
    return drawVector(b, cast<VectorType>(slot.type), slot.range).value;
  return drawScalar(b, slot.type, slot.range).value;
}

SmallVector<Value> assay::drawInitialValues(ProgramBuilder &b,
                                            ArrayRef<Slot> slots) {
  SmallVector<Value> values;
  for (const Slot &slot : slots)
    values.push_back(drawValueFor(b, slot));
  return values;
}

SmallVector<Value> assay::drawYields(ProgramBuilder &b, ArrayRef<Slot> slots,
                                     ArrayRef<Known> carried) {
  SmallVector<Value> values;
  for (size_t i = 0; i < slots.size(); ++i) {
    Slot slot = slots[i];
    if (!carried.empty())
      slot.origin = carried[i].value;
    bool isFree = slot.range.isAny() && !slot.isBuffer();
    if (i && isFree && slots[i - 1].satisfies(slot) && b.choices.percent(25))
      values.push_back(values.back());
    else if (isFree && slot.isScalar())
      values.push_back(drawResult(b, slot.type).value);
    else
      values.push_back(drawValueFor(b, slot));
  }
  return values;
}

SmallVector<Known, 3> assay::receive(ProgramBuilder &b, ArrayRef<Slot> slots,
                                     ValueRange values) {
  SmallVector<Known, 3> received;
  for (auto [slot, value] : llvm::zip_equal(slots, values)) {
    Known known = b.describe(value, slot);
    if (slot.ownsBuffer)
      known.storages = b.createStorage();
    if (slot.isBuffer() && (slot.ownsBuffer || isa<OpResult>(value))) {
      b.unobservedStorages |= known.storages;
      b.getScope().buffers.push_back({known, slot.ownsBuffer});
    }
    received.push_back(b.add(value, known));
  }
  return received;
}
