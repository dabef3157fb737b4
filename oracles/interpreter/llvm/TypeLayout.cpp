//===- TypeLayout.cpp - How values of LLVM lie in memory ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/llvm/TypeLayout.h"

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/helpers/Lowered.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"

using namespace mlir;

namespace assay::interp {

TypeLayout TypeLayout::of(Type type) {
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type)) {
    TypeLayout element = of(array.getElementType());
    return {llvm::SaturatingMultiply<uint64_t>(element.numBytes,
                                               array.getNumElements()),
            element.alignment};
  }
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type)) {
    TypeLayout whole;
    for (Type fieldType : record.getBody()) {
      TypeLayout field = of(fieldType);
      uint64_t alignment = record.isPacked() ? 1 : field.alignment;
      whole.offsets.push_back(llvm::alignTo(whole.numBytes, alignment));
      whole.numBytes = whole.offsets.back() + field.numBytes;
      whole.alignment = std::max(whole.alignment, alignment);
    }
    whole.numBytes = llvm::alignTo(whole.numBytes, whole.alignment);
    return whole;
  }
  int64_t numBits =
      countElements({countScalars(type), ScalarType::of(type).width});
  uint64_t numBytes = llvm::bit_ceil(llvm::divideCeil(uint64_t(numBits), 8));
  return {numBytes,
          isa<VectorType>(type) ? numBytes : std::min<uint64_t>(numBytes, 16)};
}

SmallVector<Scalar> regroupBits(Machine &m, ArrayRef<Scalar> lanes,
                                const ScalarType &from, unsigned to,
                                size_t count) {
  SmallVector<Scalar> results;
  for (size_t lane = 0; lane < count; ++lane) {
    APInt bits(to, 0);
    Scalar doubt;
    for (uint64_t done = 0; done < to;) {
      uint64_t bit = lane * to + done, skipped = bit % from.width;
      if (bit / from.width >= lanes.size())
        break;
      uint64_t taken = std::min(to - done, from.width - skipped);
      Scalar part = reinterpret(lanes[bit / from.width], from);
      bits.insertBits(part.toAPInt(from.width).extractBits(taken, skipped),
                      done);
      doubt.inherit(part);
      done += taken;
    }
    doubt.bits = doubt.isDefined() ? m.makeScalar(bits).bits : 0;
    results.push_back(doubt);
  }
  return results;
}

Accessor::Accessor(Type type) : type(type) {
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type)) {
    parts.emplace_back(0, Accessor(array.getElementType()));
    repeatBytes = TypeLayout::of(array.getElementType()).numBytes;
    numRepeats = repeatBytes == 0 ? 0 : array.getNumElements();
  } else if (auto record = dyn_cast<LLVM::LLVMStructType>(type)) {
    for (auto [offset, field] :
         llvm::zip(TypeLayout::of(type).offsets, record.getBody()))
      parts.emplace_back(offset, Accessor(field));
    numRepeats = 1;
  } else {
    element = ElementType::of(type);
  }
}

/// Whether lanes share bytes, or a scalar has a number of them such as three.
static bool isPacked(const ElementType &element) {
  unsigned width = element.scalar.width;
  return element.numLanes > 1
             ? width != 8 * element.scalarBytes
             : !element.scalar.isFloat() &&
                   llvm::divideCeil(width, 8) != element.scalarBytes;
}

static ElementType getByteType(Type any) {
  return ElementType::of(IntegerType::get(any.getContext(), 8));
}

static size_t countPackedBytes(const ElementType &element) {
  return llvm::divideCeil(element.numLanes * element.scalar.width, 8);
}

LogicalResult Accessor::loadInto(Machine &m, Scalar pointer, AccessKind kind,
                                 Scalar *&next) const {
  for (uint64_t repeat = 0; repeat < numRepeats; ++repeat)
    for (const auto &[offset, part] : parts)
      if (failed(part.loadInto(
              m, addBytes(pointer, repeat * repeatBytes + offset), kind, next)))
        return failure();
  if (!element.type)
    return success();

  if (!isPacked(element)) {
    for (int64_t lane = 0; lane < element.numLanes; ++lane)
      if (failed(
              m.getMemory().load(addBytes(pointer, lane * element.scalarBytes),
                                 element, *next++, kind)))
        return failure();
    return success();
  }
  ElementType byteType = getByteType(type);
  SmallVector<Scalar> bytes(countPackedBytes(element));
  for (auto [index, byte] : llvm::enumerate(bytes))
    if (failed(
            m.getMemory().load(addBytes(pointer, index), byteType, byte, kind)))
      return failure();
  next = llvm::copy(regroupBits(m, bytes, byteType.scalar, element.scalar.width,
                                element.numLanes),
                    next);
  return success();
}

LogicalResult Accessor::storeFrom(Machine &m, Scalar pointer, AccessKind kind,
                                  const Scalar *&next) const {
  for (uint64_t repeat = 0; repeat < numRepeats; ++repeat)
    for (const auto &[offset, part] : parts)
      if (failed(part.storeFrom(
              m, addBytes(pointer, repeat * repeatBytes + offset), kind, next)))
        return failure();
  if (!element.type)
    return success();

  ArrayRef<Scalar> lanes(std::exchange(next, next + element.numLanes),
                         element.numLanes);
  ElementType unit = element;
  SmallVector<Scalar> bytes;
  if (isPacked(element)) {
    unit = getByteType(type);
    bytes = regroupBits(m, lanes, element.scalar, 8, countPackedBytes(element));
    // Our bytes are defined as a whole or not at all.
    if (!llvm::all_of(bytes, std::mem_fn(&Scalar::isDefined)) &&
        llvm::any_of(lanes, std::mem_fn(&Scalar::isDefined)))
      return m.unsupported("packed lanes of which only some are defined");
    lanes = bytes;
  }
  for (auto [index, lane] : llvm::enumerate(lanes))
    if (failed(m.getMemory().store(addBytes(pointer, index * unit.scalarBytes),
                                   unit, lane, kind)))
      return failure();
  return success();
}

FailureOr<RuntimeValue> Accessor::load(Machine &m, Scalar pointer,
                                       AccessKind kind) const {
  if (element.type && element.scalar.width == 0)
    return m.unsupported(llvm::formatv("the type {0} in memory", type));
  FailureOr<RuntimeValue> value =
      element.isScalar() ? RuntimeValue() : m.makeFilled(type, {});
  if (failed(value))
    return failure();
  Scalar *next =
      value->object ? value->getAs<Dense>()->elements.data() : &value->scalar;
  if (failed(loadInto(m, pointer, kind, next)))
    return failure();
  return value;
}

LogicalResult Accessor::store(Machine &m, Scalar pointer,
                              ArrayRef<Scalar> scalars, AccessKind kind) const {
  if (!element.isScalar() && !isAggregate(type) && !isa<VectorType>(type))
    return m.unsupported(llvm::formatv("the type {0} in memory", type));
  const Scalar *next = scalars.data();
  return failed(m.charge(scalars.size() - !scalars.empty()))
             ? failure()
             : storeFrom(m, pointer, kind, next);
}

} // namespace assay::interp
