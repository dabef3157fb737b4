//===- Observer.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Observer.h"

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/xxhash.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;
using mlir::vector::PrintOp;
using mlir::vector::PrintPunctuation;

static constexpr uint64_t stepsPerObservation = 20;

static bool isPrintedAsAny(Machine &m, Scalar value) {
  return m.getOptions().floats && value.precision >= Precision::Unspecified;
}

static void printFloat(Machine &m, raw_ostream &os, Scalar value,
                       const ScalarType &type) {
  if (isPrintedAsAny(m, value)) {
    os << '*';
    return;
  }
  os << llvm::format("%g", toDouble(value, type));
  if (m.getOptions().floats && !value.isPlain())
    os << llvm::format("~%g", value.getRadius());
}

LogicalResult Observer::write(const Twine &text) {
  if (!output)
    return success();
  uint64_t start = output->tell();
  *output << text;
  return m.charge((output->tell() - start) / 8);
}

LogicalResult Observer::record(Observation observation) {
  if (failed(m.charge(stepsPerObservation)) ||
      failed(m.reserveForever(sizeof(Observation))))
    return failure();
  observations.push_back(observation);
  return success();
}

LogicalResult Observer::open() {
  return failed(write("( ")) ? failure() : record({Observation::Kind::Open});
}

LogicalResult Observer::close() {
  return failed(write(" )")) ? failure() : record({Observation::Kind::Close});
}

LogicalResult Observer::observeInteger(Scalar value, const ScalarType &type) {
  bool isSigned =
      !type.type.isIndex() && !type.type.isUnsignedInteger() && type.width > 1;
  APInt integer = value.toAPInt(type.width);
  if (output) {
    if (failed(chargeForWidth(m, type)))
      return failure();
    if (isPrintedAsAny(m, value))
      *output << '*';
    else
      integer.print(*output, isSigned);
  }
  unsigned width = llvm::alignTo(type.width, 64);
  integer = isSigned ? integer.sext(width) : integer.zext(width);
  for (uint64_t word : ArrayRef(integer.getRawData(), integer.getNumWords()))
    if (failed(record(
            {isSigned ? Observation::Kind::Signed : Observation::Kind::Unsigned,
             word, value.precision})))
      return failure();
  return success();
}

LogicalResult Observer::observe(Scalar value, const ScalarType &type) {
  if (!value.isDefined()) {
    if (!m.getModule()->hasAttr(mayBeUndefinedAttr))
      return m.require(value, "an observed value");
    value = {0, Definedness::Defined, Precision::Undefined};
  }
  if (auto complex = dyn_cast<mlir::ComplexType>(type.type)) {
    ScalarType part = ScalarType::of(complex.getElementType());
    for (unsigned shift : {0U, part.width}) {
      Scalar half = m.makeScalar(
          value.toAPInt(type.width).extractBits(part.width, shift));
      half.precision = value.precision;
      half.origin = value.origin;
      if (failed(write(shift ? "," : "(")) || failed(observe(half, part)))
        return failure();
    }
    return write(")");
  }
  if (!type.isFloat())
    return observeInteger(value, type);

  double real = toDouble(value, type);
  if (std::isnan(real) && value.precision == Precision::EitherZero)
    value.precision = Precision::Exact;
  if (output)
    printFloat(m, *output, value, type);
  Observation observation = Observation::ofFloat(
      real, APFloat::semanticsPrecision(*type.semantics), value.precision);
  observation.radius = value.getRadius();
  if (type.isWide() && real != 0 && !std::isnan(real)) {
    APInt bits = value.toAPInt(type.width);
    observation.wideBits =
        llvm::xxh3_64bits(llvm::toString(bits, 16, false)) | 1;
  }
  return record(observation);
}

LogicalResult Observer::observeExtents(ArrayRef<int64_t> shape) {
  for (int64_t size : shape)
    if (failed(record({Observation::Kind::Extent, uint64_t(size)})))
      return failure();
  return success();
}

LogicalResult Observer::observeVector(ArrayRef<Scalar> elements,
                                      ArrayRef<int64_t> shape,
                                      const ScalarType &type) {
  Indices lane(shape.size(), 0);
  // A lane opens a parenthesis for each innermost dimension that it starts.
  auto countStarted = [&] {
    return llvm::find_if(llvm::reverse(lane),
                         [](int64_t i) { return i != 0; }) -
           lane.rbegin();
  };
  for (Scalar element : elements) {
    for (int64_t count = countStarted(); count > 0; --count)
      if (failed(open()))
        return failure();
    if (failed(observe(element, type)))
      return failure();
    bool isLast = !advance(lane, shape);
    for (int64_t count = countStarted(); count > 0; --count)
      if (failed(close()))
        return failure();
    if (!isLast && failed(write(", ")))
      return failure();
  }
  return success();
}

LogicalResult Observer::observe(const RuntimeValue &value, mlir::Type type) {
  auto shaped = dyn_cast<mlir::ShapedType>(type);
  ScalarType scalar = shaped ? ElementType::of(shaped.getElementType()).scalar
                             : ScalarType::of(type);
  if (scalar.width == 0)
    return success();
  if (!shaped)
    return observe(value.scalar, scalar);
  if (!m.expect<Object>(value))
    return failure();

  Ref<Dense> dense;
  if (isa<mlir::BaseMemRefType>(type))
    dense = m.getMemory().loadAll(*value.getAs<MemRef>()).value_or(nullptr);
  else
    dense = value.getAs<Dense>();
  if (!dense)
    return failure();
  if (isa<mlir::VectorType>(type))
    return observeVector(dense->elements,
                         dense->shape.empty() ? Indices{1} : dense->shape,
                         scalar);

  if (failed(observeExtents(dense->shape)))
    return failure();
  for (Scalar element : dense->elements) {
    if (!element.isDefined() && allowsUndefinedElements)
      element = {0, Definedness::Defined, Precision::Undefined};
    if (failed(observe(element, scalar)))
      return failure();
  }
  return success();
}

LogicalResult interp::observeEntryResults(Machine &m, mlir::TypeRange types,
                                          ArrayRef<RuntimeValue> results) {
  Observer observer(m, m.getOutcome().observations.values);
  for (auto [type, result] : llvm::zip(types, results)) {
    if (failed(observer.observe(result, type)))
      return failure();
    if (isa<mlir::BaseMemRefType>(type) && result.object)
      m.handToCaller(result.getAs<MemRef>()->buffer);
  }

  // mlir-runner can print a single result of these types.
  raw_ostream *output = m.getOptions().output;
  if (!output || types.size() != 1)
    return success();
  ScalarType type = ScalarType::of(types[0]);
  Scalar value = results[0].scalar;
  if (m.getOptions().floats && !value.isPlain() && type.type.isIntOrFloat()) {
    if (type.isFloat())
      printFloat(m, *output, value, type);
    *output << (type.isFloat() ? "\n" : "*\n");
  } else if (types[0].isF32())
    *output << toDouble(value, type) << "\n";
  else if (types[0].isInteger(32) || types[0].isInteger(64))
    *output << value.getSigned(type.width) << "\n";
  return success();
}

static LogicalResult runPrint(PrintOp op, Machine &m) {
  Observer observer(m);
  if (op.getSource() &&
      failed(observer.observe(m.operand(0), op.getSource().getType())))
    return failure();
  if (std::optional<StringRef> text = op.getStringLiteral())
    return observer.write(*text);
  switch (op.getPunctuation()) {
  case PrintPunctuation::NoPunctuation:
    return success();
  case PrintPunctuation::NewLine:
    return observer.write("\n");
  case PrintPunctuation::Comma:
    return observer.write(", ");
  case PrintPunctuation::Open:
    return observer.open();
  case PrintPunctuation::Close:
    return observer.close();
  }
  llvm_unreachable("unknown punctuation");
}

void interp::addPrintHandlers(HandlerTable &table) {
  table.add<PrintOp>(runPrint);
}
