//===- RunnerLibrary.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Observer.h"
#include "oracles/interpreter/Scheduler.h"
#include "oracles/interpreter/helpers/Lowered.h"
#include "oracles/interpreter/library/Call.h"

#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;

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

class RunnerCall {
public:
  explicit RunnerCall(Call &call)
      : call(call), m(call.m), types(call.types), arguments(call.arguments),
        observer(m) {}

  std::optional<LogicalResult> run();

private:
  LogicalResult printScalar(mlir::Type type);
  FailureOr<Array> readArray(unsigned index, bool needsData);
  LogicalResult printArray(bool withData);
  LogicalResult printElements(const Array &array);
  LogicalResult verifyArrays();
  LogicalResult copyArray();

  Call &call;
  Machine &m;
  ArrayRef<mlir::Type> types;
  ArrayRef<RuntimeValue> arguments;
  Observer observer;
};
} // namespace

LogicalResult RunnerCall::printScalar(mlir::Type type) {
  ScalarType printed = ScalarType::of(type);
  if (types.size() != 1 || !types[0].isIntOrIndexOrFloat() ||
      ScalarType::of(types[0]).width != printed.width)
    return call.reportSignature();
  return observer.observe(arguments[0].scalar, printed);
}

FailureOr<Array> RunnerCall::readArray(unsigned index, bool needsData) {
  if (!isa<mlir::BaseMemRefType, mlir::TensorType>(types[index]))
    return call.reportSignature();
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

LogicalResult RunnerCall::printElements(const Array &array) {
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

LogicalResult RunnerCall::printArray(bool withData) {
  if (types.size() != 1)
    return call.reportSignature();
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

LogicalResult RunnerCall::verifyArrays() {
  if (types.size() != 2 || call.resultTypes.size() != 1 ||
      !call.resultTypes[0].isInteger(64))
    return call.reportSignature();
  FailureOr<Array> actual = readArray(0, true), expected = readArray(1, true);
  if (failed(actual) || failed(expected))
    return failure();
  if (actual->type.type != expected->type.type)
    return call.reportSignature();
  if (actual->offset != expected->offset || actual->sizes != expected->sizes ||
      actual->strides != expected->strides) {
    call.result = Scalar::ofInt(-1);
    return success();
  }
  for (auto [lhs, rhs] :
       llvm::zip(actual->data->elements, expected->data->elements)) {
    for (Scalar element : {lhs, rhs})
      if (!element.isDefined())
        return m.require(element, "an observed value");
    call.result.bits += !isCloseEnough(lhs, rhs, actual->type);
    if (std::max(lhs.precision, rhs.precision) >= Precision::Approximate)
      call.result.precision = Precision::Unspecified;
  }
  return m.charge(actual->data->elements.size());
}

/// Takes the size of an element, and pointers to two unranked descriptors.
LogicalResult RunnerCall::copyArray() {
  if (types.size() != 3 || !llvm::all_of(types, [](mlir::Type type) {
        return ScalarType::of(type).width == 64 && !isa<mlir::ShapedType>(type);
      }))
    return call.reportSignature();
  constexpr uint64_t maxElementBytes = 1 << 16;
  Scalar size = arguments[0].scalar;
  if (failed(m.require(size, "a size")))
    return failure();
  if (!llvm::isPowerOf2_64(size.bits) || size.bits > maxElementBytes)
    return m.unsupported("a copy of elements of " + Twine(size.bits) +
                         " bytes");
  mlir::Builder builder(m.getOp()->getContext());
  auto type =
      mlir::UnrankedMemRefType::get(builder.getIntegerType(8 * size.bits), 0);
  FailureOr<RuntimeValue> source, target;
  if (failed(source = loadDescriptor(m, arguments[1].scalar, type)) ||
      failed(target = loadDescriptor(m, arguments[2].scalar, type)) ||
      !m.expect<MemRef>(*source) || !m.expect<MemRef>(*target))
    return failure();
  return m.getMemory().copy(*source->getAs<MemRef>(), *target->getAs<MemRef>());
}

std::optional<LogicalResult> RunnerCall::run() {
  StringRef name = call.name;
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
  if (name == "printString")
    return printString(call, "");
  if (name == "omp_get_thread_num" || name == "omp_get_num_threads") {
    if (call.resultTypes.size() != 1 || !call.resultTypes[0].isInteger(32))
      return call.reportSignature();
    const Task &task = m.getScheduler().getCurrent();
    call.result = {name.ends_with("num") ? task.rank : task.teamSize};
    return success();
  }
  if (name == "memrefCopy")
    return copyArray();
  // These write text that no two runs share.
  if (name == "printFlops" || name == "mlirAsyncRuntimePrintCurrentThreadId")
    return success();
  if (name == "rtclock" || name == "nanoTime") {
    call.result.precision = Precision::Unspecified;
    return success();
  }
  if (llvm::is_contained({"rtsrand", "rtrand", "rtdrand", "shuffle"}, name) ||
      llvm::any_of(ArrayRef<StringRef>{"stdSort", "mlirAsyncRuntime", "mgpu",
                                       "_mlir_", "__kmpc_", "omp_",
                                       "newSparseTensor"},
                   [&](StringRef prefix) { return name.starts_with(prefix); }))
    return m.unsupported("the function @" + name +
                         " of one of MLIR's runtimes");
  return std::nullopt;
}

std::optional<LogicalResult> interp::callRunnerFunction(Call &call) {
  return RunnerCall(call).run();
}

/// Reads a name such as printMemrefF32, printMemref2dF32 or verifyMemRefI8.
SmallVector<mlir::Type> interp::getRunnerArgumentTypes(StringRef name,
                                                       MLIRContext *context) {
  unsigned count = name.consume_front("verifyMemRef") ? 2 : 1, rank = 0;
  if (count == 1 && !name.consume_front("printMemref"))
    return {};
  name.consume_front("Shape");
  bool isRanked = !name.consumeInteger(10, rank) && name.consume_front("d");
  mlir::Builder builder(context);
  mlir::Type element =
      llvm::StringSwitch<mlir::Type>(name)
          .Case("I8", builder.getI8Type())
          .Case("I16", builder.getI16Type())
          .Case("I32", builder.getI32Type())
          .Case("I64", builder.getI64Type())
          .Case("Ind", builder.getIndexType())
          .Case("F16", builder.getF16Type())
          .Case("BF16", builder.getBF16Type())
          .Case("F32", builder.getF32Type())
          .Case("F64", builder.getF64Type())
          .Case("C32", mlir::ComplexType::get(builder.getF32Type()))
          .Case("C64", mlir::ComplexType::get(builder.getF64Type()))
          .Default(nullptr);
  if (!element || rank > 4)
    return {};
  mlir::Type type = mlir::UnrankedMemRefType::get(element, 0);
  if (isRanked)
    type = mlir::MemRefType::get(Indices(rank, mlir::ShapedType::kDynamic),
                                 element);
  return SmallVector<mlir::Type>(count, type);
}
