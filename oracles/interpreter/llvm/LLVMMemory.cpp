//===- LLVMMemory.cpp - Pointers, loads, stores and atomics ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer is an address. Each allocation has a wide range of addresses to
// itself, so a pointer tells which one it came from, even after it has been an
// integer or has lain in memory.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Scheduler.h"
#include "oracles/interpreter/helpers/Lowered.h"
#include "oracles/interpreter/llvm/TypeLayout.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::LLVM;
using mlir::Type;

static FailureOr<uint64_t> getUnsigned(Machine &m, unsigned operand,
                                       const char *role) {
  Scalar value = m.operand(operand).scalar;
  if (failed(m.require(value, role)))
    return failure();
  return value
      .toAPInt(ScalarType::of(m.getOp()->getOperand(operand).getType()).width)
      .getLimitedValue();
}

//===----------------------------------------------------------------------===//
// The stack
//===----------------------------------------------------------------------===//

static Action prepareAlloca(AllocaOp op, Machine &) {
  TypeLayout layout = TypeLayout::of(op.getElemType());
  return [size = layout.numBytes,
          alignment = std::max(op.getAlignment().value_or(0),
                               layout.alignment)](Machine &m) {
    FailureOr<uint64_t> count = getUnsigned(m, 0, "a size");
    FailureOr<Ref<Buffer>> buffer;
    if (failed(count) ||
        failed(buffer = m.getMemory().allocateBytes(
                   Buffer::Kind::Stack, llvm::SaturatingMultiply(*count, size),
                   alignment)))
      return failure();
    m.setResult(0, Scalar{m.getMemory().expose(**buffer)});
    return success();
  };
}

/// The saved state is the number of live stack buffers.
static LogicalResult runStackSave(Machine &m) {
  m.setResult(0, Scalar{m.getScheduler().getCurrent().stackBuffers.size()});
  return success();
}

static LogicalResult runStackRestore(Machine &m) {
  FailureOr<uint64_t> numKept = getUnsigned(m, 0, "a state of the stack");
  if (failed(numKept))
    return failure();
  if (*numKept < m.getFrame().firstStackBuffer ||
      *numKept > m.getScheduler().getCurrent().stackBuffers.size())
    return m.undefinedBehavior("restores a state that the stack has left");
  return m.releaseStackBuffers(*numKept, m.getOp());
}

/// At either marker, the contents are lost.
static LogicalResult runLifetimeMarker(Machine &m) {
  Scalar pointer = m.operand(0).scalar;
  Buffer *buffer =
      pointer.isDefined() ? m.getMemory().findBuffer(pointer.bits) : nullptr;
  if (!buffer)
    return success();
  return m.getMemory().fill({buffer->address}, m.makeUninitialized(),
                            buffer->numBytes);
}

//===----------------------------------------------------------------------===//
// getelementptr
//===----------------------------------------------------------------------===//

namespace {
/// One index of a `getelementptr`, which moves by `index * scale` bytes.
struct Move {
  /// The index, unless it is the operand of this number.
  int64_t constant;
  unsigned operand;
  unsigned width;
  int64_t scale;
};
} // namespace

static Scalar movePointer(Machine &m, ArrayRef<Move> moves,
                          GEPNoWrapFlags flags, ArrayRef<Scalar> operands) {
  Scalar result = operands[0];
  const Buffer *buffer = m.getMemory().findBuffer(result.bits);
  auto isWithin = [&](uint64_t address) {
    return buffer && address - buffer->address <= buffer->numBytes;
  };
  bool wrapsSigned = false, wrapsUnsigned = false, leaves = false;
  int64_t total = 0;
  for (const Move &move : moves) {
    int64_t index = move.constant, offset;
    if (move.operand)
      index = operands[move.operand]
                  .toAPInt(move.width)
                  .sextOrTrunc(64)
                  .getSExtValue();
    uint64_t before = result.bits, unsignedOffset;
    wrapsSigned |= __builtin_mul_overflow(index, move.scale, &offset);
    wrapsSigned |= __builtin_add_overflow(total, offset, &total);
    wrapsUnsigned |=
        __builtin_mul_overflow(uint64_t(index), move.scale, &unsignedOffset);
    wrapsUnsigned |=
        __builtin_add_overflow(before, uint64_t(offset), &result.bits);
    wrapsSigned |= (result.bits < before) != (offset < 0);
    leaves |= offset != 0 && !(isWithin(before) && isWithin(result.bits));
  }
  for (Scalar operand : operands)
    result.inherit(operand);
  if (!result.isDefined())
    return result;

  auto has = [&](GEPNoWrapFlags flag) {
    return bitEnumContainsAny(flags, flag);
  };
  // A pointer gives no access to another allocation than its own.
  const Buffer *reached = m.getMemory().findBuffer(result.bits);
  if ((has(GEPNoWrapFlags::nusw) && wrapsSigned) ||
      (has(GEPNoWrapFlags::nuw) && wrapsUnsigned) ||
      (has(GEPNoWrapFlags::inboundsFlag) && leaves) ||
      (buffer && reached && reached != buffer))
    return m.makePoison();
  return result;
}

static Action prepareGEP(GEPOp op, Machine &) {
  SmallVector<Move> moves;
  Type type;
  unsigned nextOperand = 1;
  for (int32_t index : op.getRawConstantIndices()) {
    if (auto record = llvm::dyn_cast_if_present<LLVMStructType>(type)) {
      moves.push_back({int64_t(TypeLayout::of(type).offsets[index]), 0, 64, 1});
      type = record.getBody()[index];
      continue;
    }
    if (!type)
      type = op.getElemType();
    else if (auto array = dyn_cast<LLVMArrayType>(type))
      type = array.getElementType();
    else
      type = mlir::getElementTypeOrSelf(type);
    Move move = {index, 0, 64, int64_t(TypeLayout::of(type).numBytes)};
    if (index == GEPOp::kDynamicIndex) {
      move.operand = nextOperand++;
      move.width = ScalarType::of(op->getOperand(move.operand).getType()).width;
    }
    moves.push_back(move);
  }
  auto isVector = llvm::IsaPred<mlir::VectorType>;
  if (llvm::any_of(op->getOperandTypes(), isVector) != isVector(op.getType()))
    return
        [](Machine &m) { return m.unsupported("a result of another shape"); };
  return mapElements(
      op, [moves, flags = op.getNoWrapFlags()](Machine &m, ArrayRef<Scalar> in,
                                               MutableArrayRef<Scalar> out) {
        out[0] = movePointer(m, moves, flags, in);
        return success();
      });
}

//===----------------------------------------------------------------------===//
// Accesses
//===----------------------------------------------------------------------===//

/// The conversions give every access the alignment of its scalars, though a
/// `memref.view` promises none and the hosts need none. Only more is checked.
static uint64_t getCheckedAlignment(std::optional<uint64_t> stated, Type type) {
  return stated > ScalarType::of(type).getNumBytes() ? *stated : 1;
}

static LogicalResult checkAlignment(Machine &m, Scalar pointer,
                                    uint64_t alignment) {
  return alignment == 1 ? success()
                        : m.getMemory().checkAlignment(pointer, alignment);
}

static Action prepareLoad(LoadOp op, Machine &) {
  // The load that starts a loop of `cmpxchg` is only a guess, and may race.
  bool isAtomic =
      op.getOrdering() != AtomicOrdering::not_atomic ||
      llvm::any_of(op.getAddr().getUsers(), llvm::IsaPred<AtomicCmpXchgOp>);
  return [accessor = Accessor(op.getType()),
          alignment = getCheckedAlignment(op.getAlignment(), op.getType()),
          kind = isAtomic ? AccessKind::Atomic : AccessKind::Read](Machine &m) {
    Scalar pointer = m.operand(0).scalar;
    return failed(checkAlignment(m, pointer, alignment))
               ? failure()
               : m.setResult(accessor.load(m, pointer, kind));
  };
}

static Action prepareStore(StoreOp op, Machine &) {
  Type type = op.getValue().getType();
  bool isAtomic = op.getOrdering() != AtomicOrdering::not_atomic;
  return
      [accessor = Accessor(type),
       alignment = getCheckedAlignment(op.getAlignment(), type),
       kind = isAtomic ? AccessKind::Atomic : AccessKind::Write](Machine &m) {
        Scalar pointer = m.operand(1).scalar;
        return failed(checkAlignment(m, pointer, alignment))
                   ? failure()
                   : accessor.store(m, pointer, getScalars(m.operand(0)), kind);
      };
}

static std::optional<Combiner> getCombiner(AtomicBinOp kind) {
  static constexpr std::pair<AtomicBinOp, Combiner> combiners[] = {
      {AtomicBinOp::xchg, Combiner::Assign},
      {AtomicBinOp::add, Combiner::AddI},
      {AtomicBinOp::sub, Combiner::SubI},
      {AtomicBinOp::_and, Combiner::And},
      {AtomicBinOp::_or, Combiner::Or},
      {AtomicBinOp::_xor, Combiner::Xor},
      {AtomicBinOp::max, Combiner::MaxS},
      {AtomicBinOp::min, Combiner::MinS},
      {AtomicBinOp::umax, Combiner::MaxU},
      {AtomicBinOp::umin, Combiner::MinU},
      {AtomicBinOp::fadd, Combiner::AddF},
      {AtomicBinOp::fsub, Combiner::SubF},
      {AtomicBinOp::fmax, Combiner::MaxNumF},
      {AtomicBinOp::fmin, Combiner::MinNumF},
      {AtomicBinOp::fmaximum, Combiner::MaximumF},
      {AtomicBinOp::fminimum, Combiner::MinimumF}};
  for (auto [candidate, combiner] : combiners)
    if (candidate == kind)
      return combiner;
  return std::nullopt;
}

/// Replaces the scalar at the first operand in one step. It has the type of the
/// second operand.
static LogicalResult update(Machine &m, std::optional<uint64_t> alignment,
                            function_ref<LogicalResult(Scalar &)> change) {
  Scalar pointer = m.operand(0).scalar, value;
  ElementType type = ElementType::of(m.getOp()->getOperand(1).getType());
  if (!type.isScalar())
    return m.unsupported("an atomic update of a vector");
  if (failed(checkAlignment(m, pointer,
                            getCheckedAlignment(alignment, type.type))) ||
      failed(m.getMemory().load(pointer, type, value, AccessKind::Atomic)) ||
      failed(change(value)))
    return failure();
  return m.getMemory().store(pointer, type, value, AccessKind::Atomic);
}

static LogicalResult runAtomicRMW(AtomicRMWOp op, Machine &m) {
  std::optional<Combiner> combiner = getCombiner(op.getBinOp());
  if (!combiner)
    return m.unsupported("the operation " + stringifyEnum(op.getBinOp()));
  return update(m, op.getAlignment(), [&](Scalar &value) {
    m.setResult(0, value);
    value = combine(m, *combiner, ScalarType::of(op.getType()), value,
                    m.operand(1).scalar);
    return success();
  });
}

static LogicalResult runCmpXchg(AtomicCmpXchgOp op, Machine &m) {
  return update(m, op.getAlignment(), [&](Scalar &value) {
    // Whatever bits the memory has, they are those that a load of it gave. So a
    // loop of these ends even on a value that is not exact.
    Scalar expected = m.operand(1).scalar, before = value;
    bool isEqual = value.bits == expected.bits;
    if (isEqual)
      value = m.operand(2).scalar;
    return m.setResult(m.makeValue(op.getType(), {before, Scalar{isEqual}}));
  });
}

/// The length is the third operand, or an attribute of the inline forms.
static FailureOr<uint64_t> getLength(Machine &m) {
  if (auto length = m.getOp()->getAttrOfType<mlir::IntegerAttr>("len"))
    return length.getValue().getLimitedValue();
  return getUnsigned(m, 2, "a size");
}

static LogicalResult runCopy(Machine &m) {
  FailureOr<uint64_t> length = getLength(m);
  return failed(length)
             ? failure()
             : m.getMemory().copy(m.operand(1).scalar, m.operand(0).scalar,
                                  *length, isa<MemmoveOp>(m.getOp()));
}

static LogicalResult runFill(Machine &m) {
  FailureOr<uint64_t> length = getLength(m);
  return failed(length) ? failure()
                        : m.getMemory().fill(m.operand(0).scalar,
                                             m.operand(1).scalar, *length);
}

//===----------------------------------------------------------------------===//
// Masked accesses
//===----------------------------------------------------------------------===//

namespace {
enum class Lanes { InPlace, Compressed, Scattered };
} // namespace

/// Visits the number and the address of each lane that is on. The mask follows
/// the operand `pointer`.
static LogicalResult forEachLane(
    Machine &m, Lanes lanes, unsigned pointer, Type vector,
    function_ref<LogicalResult(size_t, Scalar, const ElementType &)> visit) {
  ElementType element = ElementType::of(vector);
  if (element.scalar.width != 8 * element.scalarBytes && element.numLanes > 1 &&
      lanes == Lanes::InPlace)
    return m.unsupported("a masked access to packed lanes");
  auto stated = m.getOp()->getAttrOfType<mlir::IntegerAttr>("alignment");
  uint64_t alignment =
      getCheckedAlignment(stated ? stated.getInt() : 1, vector);
  ArrayRef<Scalar> pointers = getScalars(m.operand(pointer));
  uint64_t numTaken = 0;
  for (auto [lane, isOn] :
       llvm::enumerate(getScalars(m.operand(pointer + 1)))) {
    if (failed(m.require(isOn, "a mask")) || failed(m.charge(1)))
      return failure();
    if (!isOn.bits)
      continue;
    Scalar start = pointers[lanes == Lanes::Scattered ? lane : 0];
    uint64_t position = lanes == Lanes::InPlace      ? lane
                        : lanes == Lanes::Compressed ? numTaken++
                                                     : 0;
    if (failed(checkAlignment(m, start, alignment)) ||
        failed(visit(lane, addBytes(start, position * element.scalarBytes),
                     element)))
      return failure();
  }
  return success();
}

/// Not every verifier compares the lengths of an op's vectors.
static LogicalResult requireOneLength(Machine &m) {
  llvm::SmallDenseSet<int64_t> lengths;
  for (Type type : llvm::concat<Type>(m.getOp()->getOperandTypes(),
                                      m.getOp()->getResultTypes()))
    if (isa<mlir::VectorType>(type))
      lengths.insert(countScalars(type));
  return lengths.size() == 1 ? success()
                             : m.unsupported("vectors of different lengths");
}

template <Lanes lanes>
static LogicalResult runMaskedLoad(Machine &m) {
  Type type = m.getOp()->getResult(0).getType();
  if (failed(requireOneLength(m)))
    return failure();
  Ref<Dense> result = m.getOp()->getNumOperands() > 2
                          ? m.makeUnique(m.takeOperand(2))
                          : m.createDense(countScalars(type), m.makePoison());
  if (!result)
    return failure();
  m.setResult(0, result);
  return forEachLane(m, lanes, 0, type,
                     [&](size_t lane, Scalar address, const ElementType &unit) {
                       return m.getMemory().load(address, unit,
                                                 result->elements[lane]);
                     });
}

template <Lanes lanes>
static LogicalResult runMaskedStore(Machine &m) {
  if (failed(requireOneLength(m)))
    return failure();
  return forEachLane(m, lanes, 1, m.getOp()->getOperand(0).getType(),
                     [&](size_t lane, Scalar address, const ElementType &unit) {
                       return m.getMemory().store(
                           address, unit, getScalars(m.operand(0))[lane]);
                     });
}

void interp::addLLVMMemoryHandlers(HandlerTable &table) {
  table.addPrepared(prepareAlloca);
  table.addShared<StackSaveOp>(always(runStackSave));
  table.addShared<StackRestoreOp>(always(runStackRestore));
  table.addShared<LifetimeStartOp, LifetimeEndOp>(always(runLifetimeMarker));
  table.addPrepared(prepareGEP);
  table.addPrepared(prepareLoad);
  table.addPrepared(prepareStore);
  table.add(runAtomicRMW);
  table.add(runCmpXchg);
  table.addInert<FenceOp>();
  table.addShared<MemcpyOp, MemcpyInlineOp, MemmoveOp>(always(runCopy));
  table.addShared<MemsetOp, MemsetInlineOp>(always(runFill));
  table.addShared<MaskedLoadOp>(always(runMaskedLoad<Lanes::InPlace>));
  table.addShared<masked_expandload>(always(runMaskedLoad<Lanes::Compressed>));
  table.addShared<masked_gather>(always(runMaskedLoad<Lanes::Scattered>));
  table.addShared<MaskedStoreOp>(always(runMaskedStore<Lanes::InPlace>));
  table.addShared<masked_compressstore>(
      always(runMaskedStore<Lanes::Compressed>));
  table.addShared<masked_scatter>(always(runMaskedStore<Lanes::Scattered>));
}
