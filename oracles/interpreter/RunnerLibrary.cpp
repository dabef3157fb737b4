//===- RunnerLibrary.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/RunnerLibrary.h"

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Observer.h"
#include "oracles/interpreter/Scheduler.h"

#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;

static constexpr uint64_t stepsPerExternalCall = 20;

namespace {
/// A memref, or a tensor as if it were one.
struct Array {
  Ref<Dense> data;
  uint64_t address = 0;
  int64_t offset = 0;
  Indices sizes;
  Indices strides;
  ScalarType type;
};

/// One call of a function without a body.
class Call {
public:
  Call(Machine &m, mlir::FunctionOpInterface function,
       ArrayRef<RuntimeValue> arguments)
      : m(m), name(function.getName()), types(function.getArgumentTypes()),
        arguments(arguments), observer(m) {}

  LogicalResult run();
  /// The bits of each result.
  Scalar getResult() const { return result; }

private:
  LogicalResult reportSignature() {
    return m.unsupported("the runner's library has another signature for @" +
                         name);
  }
  LogicalResult printScalar(mlir::Type type);
  FailureOr<Array> readArray(unsigned index, bool needsData);
  LogicalResult printArray(bool withData);
  LogicalResult printElements(const Array &array);
  LogicalResult verifyArrays();
  LogicalResult record();

  Machine &m;
  StringRef name;
  ArrayRef<mlir::Type> types;

  ArrayRef<RuntimeValue> arguments;
  Observer observer;
  Scalar result;
};
} // namespace

LogicalResult Call::printScalar(mlir::Type type) {
  ScalarType printed = ScalarType::of(type);
  if (types.size() != 1 || !types[0].isIntOrIndexOrFloat() ||
      ScalarType::of(types[0]).width != printed.width)
    return reportSignature();
  return observer.observe(arguments[0].scalar, printed);
}

FailureOr<Array> Call::readArray(unsigned index, bool needsData) {
  if (!isa<mlir::BaseMemRefType, mlir::TensorType>(types[index]))
    return reportSignature();
  if (!m.expect<Object>(arguments[index]))
    return failure();
  ScalarType type =
      ElementType::of(cast<mlir::ShapedType>(types[index]).getElementType())
          .scalar;
  if (isa<mlir::TensorType>(types[index])) {
    Dense *tensor = arguments[index].getAs<Dense>();
    return Array{
        tensor, 0x10000, 0, tensor->shape, getRowMajorStrides(tensor->shape),
        type};
  }

  const MemRef &view = *arguments[index].getAs<MemRef>();
  Ref<Dense> data;
  if (needsData && !(data = m.getMemory().loadAll(view).value_or(nullptr)))
    return failure();
  return Array{data,         view.buffer->address + view.baseByte,
               view.offset,  view.sizes,
               view.strides, type};
}

LogicalResult Call::printElements(const Array &array) {
  // The library takes bytes for characters.
  bool printsCharacters = array.type.type.isInteger(8);
  Observer silent(m, m.getOutcome().observations.values);
  ArrayRef<int64_t> shape = array.data->shape;
  int64_t rank = array.sizes.size(), depth = std::max<int64_t>(shape.size(), 1);
  auto isVector = [&](int64_t dim) { return dim >= rank && !shape.empty(); };

  std::string text = rank == 0 && !shape.empty() ? "[" : "";
  for (int64_t dim = 0; dim < depth; ++dim)
    text += isVector(dim) ? '(' : '[';
  Indices indices(shape.size(), 0);
  for (Scalar element : array.data->elements) {
    if (failed(observer.write(text)) ||
        failed((printsCharacters ? silent : observer)
                   .observe(element, array.type)))
      return failure();
    text = printsCharacters ? std::string(1, char(element.bits)) : "";
    if (!advance(indices, shape))
      break;
    int64_t stepped = depth - 1;
    for (; indices[stepped] == 0; --stepped)
      text += isVector(stepped) ? ')' : ']';
    text += ", ";
    if (isVector(stepped)) {
      bool isLast = indices[stepped] + 1 == shape[stepped];
      text.append((depth - stepped - 1) * (isLast ? 1 : 2), ' ');
    } else {
      // The library indents the innermost dimension by the rank, too.
      text += stepped + 1 < rank ? "\n" : "";
      text.append(stepped + 1, ' ');
    }
    for (int64_t dim = stepped + 1; dim < depth; ++dim)
      text += isVector(dim) ? '(' : '[';
  }
  for (int64_t dim = depth; dim-- > 0;)
    text += isVector(dim) ? ')' : ']';
  return observer.write(text + (rank == 0 && !shape.empty() ? "]\n" : "\n"));
}

LogicalResult Call::printArray(bool withData) {
  if (types.size() != 1)
    return reportSignature();
  FailureOr<Array> array = readArray(0, withData);
  if (failed(array) || failed(observer.observeExtents(array->sizes)) ||
      failed(observer.write(llvm::formatv(
          "{0}Memref base@ = {1:x} rank = {2} offset = {3} sizes = "
          "{4} strides = {5}{6}",
          cast<mlir::ShapedType>(types[0]).hasRank() ? "" : "Unranked ",
          array->address, array->sizes.size(), array->offset,
          formatIndices(array->sizes), formatIndices(array->strides),
          withData ? " data = \n" : ""))))
    return failure();
  return withData ? printElements(*array) : success();
}

/// The library's tolerance, which no infinity or NaN meets.
static bool isCloseEnough(Scalar actual, Scalar expected,
                          const ScalarType &type) {
  if (!type.isFloat())
    return actual.bits == expected.bits;
  double lhs = toDouble(actual, type), rhs = toDouble(expected, type);
  if (type.width < 32)
    return lhs == rhs;
  return std::isfinite(lhs) && std::isfinite(rhs) &&
         std::abs(lhs - rhs) <=
             (type.width == 32 ? 1e-6 : 1e-12) * std::abs(rhs);
}

LogicalResult Call::verifyArrays() {
  if (types.size() != 2)
    return reportSignature();
  FailureOr<Array> actual = readArray(0, true), expected = readArray(1, true);
  if (failed(actual) || failed(expected))
    return failure();
  if (actual->type.type != expected->type.type)
    return reportSignature();
  if (actual->offset != expected->offset || actual->sizes != expected->sizes ||
      actual->strides != expected->strides) {
    result = Scalar::ofInt(-1);
    return success();
  }
  for (auto [lhs, rhs] :
       llvm::zip(actual->data->elements, expected->data->elements)) {
    for (Scalar element : {lhs, rhs})
      if (!element.isDefined())
        return m.require(element, "an observed value");
    result.bits += !isCloseEnough(lhs, rhs, actual->type);
    if (std::max(lhs.precision, rhs.precision) >= Precision::Approximate)
      result.precision = Precision::Unspecified;
  }
  return m.charge(actual->data->elements.size());
}

LogicalResult Call::record() {
  ExternalCall call = {name.str()};
  call.unordered = m.getScheduler().getCurrent().strand.id != 0;
  Observer recorder(m, call.arguments);
  recorder.allowUndefinedElements();
  for (auto [argument, type] : llvm::zip(arguments, types))
    if (failed(recorder.observe(argument, type)))
      return failure();
  m.getOutcome().observations.calls.push_back(std::move(call));
  return m.reserveForever(2 * sizeof(ExternalCall) + name.size());
}

LogicalResult Call::run() {
  if (failed(m.charge(stepsPerExternalCall)))
    return failure();
  name.consume_front("_mlir_ciface_");
  mlir::Builder builder(m.getOp()->getContext());
  if (mlir::Type printed = llvm::StringSwitch<mlir::Type>(name)
                               .Case("printI64", builder.getI64Type())
                               .Case("printU64", builder.getIndexType())
                               .Case("printF16", builder.getF16Type())
                               .Case("printBF16", builder.getBF16Type())
                               .Case("printF32", builder.getF32Type())
                               .Case("printF64", builder.getF64Type())
                               .Default(nullptr))
    return printScalar(printed);
  if (name == "printOpen")
    return observer.open();
  if (name == "printClose")
    return observer.close();
  if (name == "printComma")
    return observer.write(", ");
  if (name == "printNewline")
    return observer.write("\n");
  if (name.starts_with("printMemref"))
    return printArray(!name.starts_with("printMemrefShape"));
  if (name.starts_with("verifyMemRef"))
    return verifyArrays();
  // It writes to standard error.
  if (name == "printFlops")
    return success();
  if (name == "rtclock" || name == "nanoTime") {
    result.precision = Precision::Unspecified;
    return success();
  }
  if (llvm::is_contained({"printString", "rtsrand", "rtrand", "rtdrand",
                          "shuffle", "stdSortI64", "stdSortF32", "stdSortF64"},
                         name))
    return m.unsupported("the runner's function @" + name);
  return record();
}

LogicalResult interp::callExternal(Machine &m,
                                   mlir::FunctionOpInterface function,
                                   ArrayRef<RuntimeValue> arguments,
                                   SmallVectorImpl<RuntimeValue> &results) {
  Call call(m, function, arguments);
  if (failed(call.run()))
    return failure();
  results.clear();
  for (mlir::Type type : function.getResultTypes()) {
    Scalar fill = call.getResult();
    if (fill.bits != 0 && !type.isInteger(64))
      return m.unsupported("the runner's function returns an i64");
    FailureOr<RuntimeValue> result = m.makeFilled(type, fill);
    if (failed(result))
      return failure();
    results.push_back(std::move(*result));
  }
  return success();
}
