//===- Lowered.cpp - Values before and after lowering to LLVM -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/helpers/Lowered.h"

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/helpers/ComplexParts.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace assay::interp {

/// Keeps a made-up rank or an absurd array from taking all memory.
static constexpr int64_t maxRowLength = 1 << 16;
static constexpr int64_t maxRank = 64;

static int64_t countDescriptorWords(BaseMemRefType type) {
  return type.hasRank() ? 3 + 2 * type.getRank() : 2;
}

/// False if the type has no lowered form.
static bool appendRow(Type type, SmallVectorImpl<Type> &row) {
  auto integer = [&](unsigned width) {
    return IntegerType::get(type.getContext(), width);
  };
  auto repeat = [&](Type part, int64_t count) {
    return count <= maxRowLength &&
           llvm::all_of(llvm::seq(count), [&](int64_t) {
             return row.size() < maxRowLength && appendRow(part, row);
           });
  };
  auto pointer = [&] { return LLVM::LLVMPointerType::get(type.getContext()); };

  if (isa<MemRefType>(type))
    return repeat(pointer(), 2) &&
           repeat(integer(64), 1 + 2 * cast<MemRefType>(type).getRank());
  if (isa<UnrankedMemRefType>(type))
    return repeat(integer(64), 1) && repeat(pointer(), 1);
  if (auto vector = dyn_cast<VectorType>(type))
    return repeat(vector.getElementType(), countScalars(vector));
  if (auto complex = dyn_cast<ComplexType>(type))
    return repeat(complex.getElementType(), 2);
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return repeat(array.getElementType(), array.getNumElements());
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return llvm::all_of(record.getBody(),
                        [&](Type field) { return repeat(field, 1); });

  if (isa<FunctionType, LLVM::LLVMPointerType>(type))
    row.push_back(pointer());
  else if (LLVM::isCompatibleFloatingPointType(type))
    row.push_back(type);
  else if (type.isIntOrIndexOrFloat())
    row.push_back(integer(ScalarType::of(type).width));
  else
    return false;
  return true;
}

bool lowerAlike(TypeRange lhs, TypeRange rhs) {
  SmallVector<Type> rows[2];
  for (auto [types, row] : {std::pair(lhs, &rows[0]), std::pair(rhs, &rows[1])})
    for (Type type : types) {
      type.getContext()->getOrLoadDialect<LLVM::LLVMDialect>();
      if (!appendRow(type, *row))
        return false;
    }
  return rows[0] == rows[1];
}

static ElementType getWordType(Type any) {
  return ElementType::of(IndexType::get(any.getContext()));
}

static LogicalResult appendDescriptor(Machine &m, BaseMemRefType type,
                                      const RuntimeValue &value,
                                      SmallVectorImpl<Scalar> &row) {
  const auto *view = value.getAs<MemRef>();
  if (!view) {
    row.append(countDescriptorWords(type), value.scalar);
    return success();
  }
  if (view->buffer->hidesLayout)
    return m.unsupported("the descriptor of a layout map that has no strides");
  Memory &memory = m.getMemory();
  uint64_t address = memory.expose(*view->buffer);
  SmallVector<Scalar> words = {
      {address}, {address + view->baseByte}, Scalar::ofInt(view->offset)};
  for (int64_t word : llvm::concat<const int64_t>(view->sizes, view->strides))
    words.push_back(Scalar::ofInt(word));
  if (type.hasRank()) {
    row.append(words);
    return success();
  }

  FailureOr<Ref<Buffer>> storage =
      memory.allocateBytes(Buffer::Kind::Tensor, 8 * words.size(), 8);
  if (failed(storage))
    return failure();
  Scalar pointer = {memory.expose(**storage)};
  for (auto [index, word] : llvm::enumerate(words))
    if (failed(memory.store(addBytes(pointer, 8 * index), getWordType(type),
                            word)))
      return failure();
  row.append({Scalar::ofInt(view->getRank()), pointer});
  return success();
}

static FailureOr<RuntimeValue> makeMemRef(Machine &m, BaseMemRefType type,
                                          ArrayRef<Scalar> words) {
  // Only a free needs the first word of a ranked descriptor.
  for (Scalar word : words.drop_front(type.hasRank()))
    if (!word.isDefined())
      return RuntimeValue(word);
  if (!type.hasRank()) {
    if (words[0].bits > maxRank)
      return m.undefinedBehavior("has a descriptor of rank " +
                                 Twine(words[0].getSigned()));
    return loadDescriptor(
        m, words[1],
        MemRefType::get(Indices(words[0].bits, ShapedType::kDynamic),
                        type.getElementType()));
  }

  auto view = llvm::makeIntrusiveRefCnt<MemRef>();
  view->buffer = m.getMemory().findBuffer(words[1].bits);
  if (view->buffer)
    view->baseByte = words[1].bits - view->buffer->address;
  else if (!(view->buffer = m.getMemory()
                                .allocateBytes(Buffer::Kind::Tensor, 0, 1)
                                .value_or(nullptr)))
    return failure();
  view->element = ElementType::of(type.getElementType());
  view->offset = words[2].getSigned();
  bool hasMeaning =
      view->element.isLaidOutAsInLLVM() != view->buffer->hasOwnElements;
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    int64_t size = words[3 + dim].getSigned();
    hasMeaning &= size >= 0;
    view->sizes.push_back(std::max<int64_t>(size, 0));
    view->strides.push_back(words[3 + type.getRank() + dim].getSigned());
  }
  if (hasMeaning)
    return RuntimeValue(std::move(view));
  // Most casts are only cast back, and never accessed.
  if (!isa<UnrealizedConversionCastOp>(m.getOp()))
    return m.unsupported("a descriptor that has no meaning as a memref");
  view->spoiledBy = m.getOp();
  return RuntimeValue(std::move(view));
}

FailureOr<RuntimeValue> loadDescriptor(Machine &m, Scalar pointer,
                                       BaseMemRefType type) {
  SmallVector<Scalar> words(countDescriptorWords(type));
  for (auto [index, word] : llvm::enumerate(words))
    if (failed(m.getMemory().load(addBytes(pointer, 8 * index),
                                  getWordType(type), word)))
      return failure();
  return makeMemRef(m, type, words);
}

LogicalResult convertLowered(Machine &m, TypeRange from, TypeRange to,
                             SmallVectorImpl<RuntimeValue> &values) {
  SmallVector<Scalar, 16> row;
  for (auto [type, value] : llvm::zip(from, values)) {
    if (auto memref = dyn_cast<BaseMemRefType>(type)) {
      if (failed(appendDescriptor(m, memref, value, row)))
        return failure();
      continue;
    }
    // A float that LLVM lacks becomes an integer, which has no error bound.
    ScalarType lane = ScalarType::of(type);
    for (Scalar scalar : getScalars(value))
      if (isa<ComplexType>(lane.type))
        llvm::append_range(row, splitComplex(m, scalar, getPartType(type)));
      else if (lane.isFloat() &&
               !LLVM::isCompatibleFloatingPointType(lane.type))
        row.push_back(reinterpret(scalar, lane));
      else
        row.push_back(scalar);
  }

  values.clear();
  ArrayRef<Scalar> rest = row;
  for (Type type : to) {
    size_t count = countScalars(type);
    FailureOr<RuntimeValue> value;
    if (auto memref = dyn_cast<BaseMemRefType>(type)) {
      count = countDescriptorWords(memref);
      value = makeMemRef(m, memref, rest.take_front(count));
    } else if (isa<ComplexType>(ScalarType::of(type).type)) {
      SmallVector<Scalar, 1> numbers;
      for (size_t index = 0; index < count; ++index)
        numbers.push_back(joinComplex(m, rest[2 * index], rest[2 * index + 1],
                                      getPartType(type)));
      count *= 2;
      value = m.makeValue(type, numbers);
    } else {
      value = m.makeValue(type, rest);
    }
    if (failed(value))
      return failure();
    values.push_back(std::move(*value));
    rest = rest.drop_front(count);
  }
  return m.charge(row.size() / 2);
}

} // namespace assay::interp
