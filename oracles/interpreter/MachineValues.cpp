//===- MachineValues.cpp - Reading and making values ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Machine.h"

#include "mlir/IR/DialectResourceBlobManager.h"

using namespace assay;
using namespace assay::interp;

static constexpr uint64_t stepsPerDense = 2;
static constexpr uint64_t stepsPerWideValue = 20;
static constexpr size_t maxReportedElements = 256;

void Machine::setResults(MutableArrayRef<RuntimeValue> values) {
  llvm::move(values, slots + step->firstResult);
}

/// The position of `value` among the first operands of `op`.
static std::optional<unsigned> findOperand(Operation *op, mlir::Value value) {
  for (mlir::OpOperand &use : op->getOpOperands().take_front(8))
    if (use.get() == value)
      return use.getOperandNumber();
  return std::nullopt;
}

const RuntimeValue &Machine::get(mlir::Value value) const {
  if (std::optional<unsigned> index = findOperand(step->op, value))
    return operand(*index);
  return slots[frame->code->slots.at(value)];
}

RuntimeValue Machine::take(mlir::Value value) {
  for (auto [index, use] :
       llvm::enumerate(step->op->getOpOperands().take_front(64)))
    if (use.get() == value)
      return takeOperand(index);
  return get(value);
}

Values Machine::take(mlir::ValueRange values) {
  Values result;
  for (mlir::Value value : values)
    result.push_back(take(value));
  return result;
}

FailureOr<int64_t> Machine::getInt(mlir::Value value) {
  Scalar scalar = getScalar(value);
  if (failed(require(scalar, "an integer operand")))
    return failure();
  if (value.getType().isIndex())
    return int64_t(scalar.bits);
  unsigned width = ScalarType::of(value.getType()).width;
  if (width <= 64)
    return scalar.getSigned(width);
  return scalar.toAPInt(width).truncSSat(64).getSExtValue();
}

FailureOr<Indices> Machine::getInts(mlir::ValueRange values) {
  Indices result;
  for (mlir::Value value : values) {
    FailureOr<int64_t> integer = getInt(value);
    if (failed(integer))
      return failure();
    result.push_back(*integer);
  }
  return result;
}

FailureOr<Indices> Machine::getInts(ArrayRef<mlir::OpFoldResult> values) {
  Indices result;
  for (mlir::OpFoldResult value : values) {
    if (auto attribute = dyn_cast<mlir::Attribute>(value)) {
      result.push_back(
          cast<mlir::IntegerAttr>(attribute).getValue().getSExtValue());
      continue;
    }
    FailureOr<int64_t> integer = getInt(cast<mlir::Value>(value));
    if (failed(integer))
      return failure();
    result.push_back(*integer);
  }
  return result;
}

//===----------------------------------------------------------------------===//
// Values that are not defined
//===----------------------------------------------------------------------===//

Scalar Machine::makeUndefined(Definedness state, Operation *allocation) {
  Origin origin(getOp(), allocation);
  auto [entry, isNew] = originNumbers.try_emplace(origin, origins.size());
  if (isNew)
    origins.push_back(origin);
  Scalar value = {0, state};
  value.origin = entry->second;
  return value;
}

void Machine::reportUndefined(const Scalar &value, const char *role) {
  if (value.isDefined()) {
    (void)unsupported(Twine(role) + " has no value that the op can use");
    return;
  }
  bool isPoison = value.state == Definedness::Poison;
  std::vector<Fault::Note> notes;
  auto [op, allocation] = origins[value.origin];
  if (op && op != getOp())
    notes.push_back({op->getLoc(), allocation ? "the value was loaded here"
                                              : "the value comes from here"});
  if (allocation)
    notes.push_back({allocation->getLoc(), "the buffer was allocated here"});
  (void)fault(isPoison ? FindingKind::UndefinedBehavior
                       : FindingKind::UninitializedRead,
              Twine("uses ") + (isPoison ? "poison" : "uninitialised data") +
                  " as " + role,
              notes);
}

LogicalResult Machine::requireUnusual(const Scalar &value, const char *role) {
  if (!value.isDefined()) {
    reportUndefined(value, role);
    return failure();
  }
  Observations &seen = outcome.observations;
  if (seen.openBranch)
    return success();
  seen.openBranch = {seen.values.size(), seen.calls.size()};
  if (options.output && options.floats)
    *options.output << " ...\n";
  return success();
}

//===----------------------------------------------------------------------===//
// Making values
//===----------------------------------------------------------------------===//

Scalar Machine::makeScalar(const APInt &value) {
  if (value.getBitWidth() <= 64)
    return {value.getZExtValue()};
  if (value.isZero())
    return {};
  // At a limit, the machine stops at its next step.
  (void)charge(stepsPerWideValue + value.getNumWords());
  std::unique_ptr<APInt> &interned = wideValues[value];
  if (!interned) {
    (void)reserveForever(128 + 16 * uint64_t(value.getNumWords()));
    interned = std::make_unique<APInt>(value);
  }
  return {reinterpret_cast<uintptr_t>(interned.get())};
}

Ref<Dense> Machine::createDense(ArrayRef<int64_t> shape, Scalar fill) {
  if (llvm::any_of(shape, [](int64_t size) { return size < 0; })) {
    (void)undefinedBehavior("makes a value of the negative shape " +
                            formatIndices(shape));
    return nullptr;
  }
  uint64_t count = countElements(shape);
  FailureOr<Reservation> reservation =
      reserve(llvm::SaturatingMultiply<uint64_t>(count, sizeof(Scalar)));
  if (failed(reservation) || failed(charge(stepsPerDense + count)))
    return nullptr;
  auto dense = llvm::makeIntrusiveRefCnt<Dense>();
  dense->shape.assign(shape.begin(), shape.end());
  dense->elements.assign(count, fill);
  dense->reservation = std::move(*reservation);
  return dense;
}

Ref<Dense> Machine::makeUnique(RuntimeValue value) {
  Dense *dense = expect<Dense>(value);
  if (!dense)
    return nullptr;
  if (dense->UseCount() == 1) {
    dense->provenance = nullptr;
    return dense;
  }
  Ref<Dense> copy = createDense(dense->shape);
  if (copy)
    copy->elements = dense->elements;
  return copy;
}

FailureOr<RuntimeValue> Machine::makeFilled(mlir::Type type, Scalar fill) {
  if (std::optional<Indices> shape = getDenseShape(type)) {
    Ref<Dense> dense = createDense(*shape, fill);
    if (!dense)
      return failure();
    return RuntimeValue(std::move(dense));
  }
  if (fill.isDefined() &&
      (isa<mlir::ShapedType>(type) || ScalarType::of(type).width == 0))
    return unsupported(llvm::formatv("making up a value of {0}", type).str());
  return RuntimeValue(fill);
}

FailureOr<RuntimeValue> Machine::makeValue(mlir::Type type,
                                           ArrayRef<Scalar> scalars) {
  std::optional<Indices> shape = getDenseShape(type);
  if (!shape)
    return RuntimeValue(scalars.front());
  Ref<Dense> dense = createDense(*shape);
  if (!dense)
    return failure();
  llvm::copy(scalars.take_front(dense->elements.size()),
             dense->elements.begin());
  return RuntimeValue(std::move(dense));
}

LogicalResult Machine::setResult(FailureOr<RuntimeValue> value) {
  if (succeeded(value))
    setResult(0, std::move(*value));
  return value;
}

static APInt getBits(const APInt &value) { return value; }
static APInt getBits(const APFloat &value) { return value.bitcastToAPInt(); }
template <typename Part>
static APInt getBits(const std::complex<Part> &value) {
  return getBits(value.imag()).concat(getBits(value.real()));
}

template <typename T>
static bool tryFill(Machine &m, mlir::DenseElementsAttr attribute,
                    Dense &dense) {
  auto values = attribute.tryGetValues<T>();
  if (failed(values))
    return false;
  if (attribute.isSplat()) {
    llvm::fill(dense.elements, m.makeScalar(getBits(*values->begin())));
    return true;
  }
  for (auto [element, value] : llvm::zip(dense.elements, *values))
    element = m.makeScalar(getBits(value));
  return true;
}

static bool tryFill(Machine &m, mlir::Attribute attribute, Dense &dense) {
  if (dense.elements.empty())
    return true;
  if (auto values = dyn_cast<mlir::DenseIntOrFPElementsAttr>(attribute))
    return tryFill<APInt>(m, values, dense) ||
           tryFill<APFloat>(m, values, dense) ||
           tryFill<std::complex<APFloat>>(m, values, dense) ||
           tryFill<std::complex<APInt>>(m, values, dense);

  if (auto sparse = dyn_cast<mlir::SparseElementsAttr>(attribute)) {
    Dense values;
    values.elements.resize(sparse.getValues().getNumElements());
    if (!tryFill(m, sparse.getValues(), values))
      return false;
    Indices indices =
        llvm::to_vector<4>(sparse.getIndices().getValues<int64_t>());
    size_t rank = dense.shape.size();
    for (auto [number, value] : llvm::enumerate(values.elements))
      dense.elements[dense.linearize(
          ArrayRef(indices).slice(number * rank, rank))] = value;
    return true;
  }

  auto resource = dyn_cast<mlir::DenseResourceElementsAttr>(attribute);
  if (!resource)
    return false;
  ArrayRef<char> data = resource.getData();
  unsigned width = ScalarType::of(resource.getType()).width;
  unsigned size = llvm::divideCeil(width, 8);
  if (data.size() != dense.elements.size() * size)
    return false;
  APInt bits(size * 8, 0);
  for (auto [position, element] : llvm::enumerate(dense.elements)) {
    llvm::LoadIntFromMemory(
        bits, reinterpret_cast<const uint8_t *>(&data[position * size]), size);
    element = m.makeScalar(bits.trunc(width));
  }
  return true;
}

FailureOr<RuntimeValue> Machine::makeConstant(mlir::Attribute attribute) {
  if (auto integer = dyn_cast<mlir::IntegerAttr>(attribute)) {
    // A pass may store a value of another width. It means what it prints as.
    APInt value = integer.getValue();
    if (auto type = dyn_cast<mlir::IntegerType>(integer.getType()))
      value = value.sextOrTrunc(type.getWidth());
    else
      value = value.sextOrTrunc(mlir::IndexType::kInternalStorageBitWidth);
    return RuntimeValue(makeScalar(value));
  }
  if (auto real = dyn_cast<mlir::FloatAttr>(attribute))
    return RuntimeValue(makeScalar(real.getValue()));
  if (auto elements = dyn_cast<mlir::ElementsAttr>(attribute)) {
    Ref<Dense> dense = createDense(elements.getShapedType().getShape());
    if (!dense)
      return failure();
    if (tryFill(*this, attribute, *dense))
      return RuntimeValue(std::move(dense));
  }
  return unsupported("a constant whose data cannot be read");
}

//===----------------------------------------------------------------------===//
// Values as attributes
//===----------------------------------------------------------------------===//

/// Null unless the value is defined, and small, and of integers or floats.
static mlir::TypedAttr toAttribute(mlir::Type type, const RuntimeValue &value) {
  ScalarType scalar = ScalarType::of(type);
  if (!scalar.type.isIntOrIndexOrFloat() || isa<mlir::BaseMemRefType>(type))
    return nullptr;
  auto convert = [&](Scalar element) -> mlir::TypedAttr {
    if (!element.isDefined())
      return nullptr;
    if (scalar.isFloat())
      return mlir::FloatAttr::get(scalar.type, element.toAPFloat(scalar));
    return mlir::IntegerAttr::get(scalar.type, element.toAPInt(scalar.width));
  };
  auto shaped = dyn_cast<mlir::ShapedType>(type);
  if (!shaped)
    return convert(value.scalar);

  const Dense *dense = value.getAs<Dense>();
  if (!dense || dense->elements.size() > maxReportedElements)
    return nullptr;
  SmallVector<mlir::Attribute> elements;
  for (Scalar element : dense->elements)
    if (!elements.emplace_back(convert(element)))
      return nullptr;
  return mlir::DenseElementsAttr::get(shaped.clone(dense->shape), elements);
}

void Machine::reportFirstValues(mlir::ValueRange values, uint32_t firstSlot) {
  for (auto [index, value] : llvm::enumerate(values)) {
    // What a cast gives may be a box, whatever its type says.
    if (reportedValues.contains(value) ||
        value.getDefiningOp<mlir::UnrealizedConversionCastOp>())
      continue;
    if (mlir::TypedAttr attribute =
            toAttribute(value.getType(), slots[firstSlot + index])) {
      reportedValues.insert(value);
      options.onFirstValue(value, attribute);
    }
  }
}
