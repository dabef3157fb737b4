//===- ExternalCalls.cpp - Calls that leave the program -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A call that no library explains is an observation: its name and its arguments
// must stay the same through every pass. After lowering to LLVM, the arguments
// are given the types of the source again, so that they are observed alike.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Observer.h"
#include "oracles/interpreter/helpers/AsyncObject.h"
#include "oracles/interpreter/helpers/Lowered.h"
#include "oracles/interpreter/library/Call.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace assay::interp {

static constexpr uint64_t stepsPerCall = 20;
static constexpr StringLiteral cInterfacePrefix = "_mlir_ciface_";

//===----------------------------------------------------------------------===//
// The types of the source
//===----------------------------------------------------------------------===//

static FunctionType findSourceType(Machine &m, StringRef name) {
  for (const auto &[function, type] : m.getOptions().signatures)
    if (function == name)
      return type;
  return nullptr;
}

static SmallVector<Type> bufferize(TypeRange types) {
  return llvm::map_to_vector(types, [](Type type) -> Type {
    if (auto tensor = dyn_cast<RankedTensorType>(type))
      return MemRefType::get(tensor.getShape(), tensor.getElementType());
    if (auto tensor = dyn_cast<UnrankedTensorType>(type))
      return UnrankedMemRefType::get(tensor.getElementType(), 0);
    return type;
  });
}

/// Gives lowered `values` the types that they had in the source.
static LogicalResult raise(Machine &m, SmallVectorImpl<Type> &types,
                           SmallVectorImpl<RuntimeValue> &values,
                           TypeRange sourceTypes, bool passesPointers = false) {
  SmallVector<Type> wanted = bufferize(sourceTypes);
  // The C interface passes a pointer to the descriptor of each memref.
  if (passesPointers && types.size() == wanted.size()) {
    for (auto [type, value, source] : llvm::zip(types, values, wanted)) {
      auto memref = dyn_cast<BaseMemRefType>(source);
      if (!memref || !isa<LLVM::LLVMPointerType>(type))
        continue;
      FailureOr<RuntimeValue> view = loadDescriptor(m, value.scalar, memref);
      if (failed(view))
        return failure();
      type = memref;
      value = std::move(*view);
    }
  }
  if (types == wanted)
    return success();
  if (!lowerAlike(types, wanted))
    return m.unsupported("lowered types that are not those of the source");
  if (failed(convertLowered(m, types, wanted, values)))
    return failure();
  types = std::move(wanted);
  return success();
}

/// Nothing says what a pointer points at, or what an aggregate stands for.
static LogicalResult requireObservable(Machine &m, TypeRange types) {
  for (Type type : types)
    if (isa<LLVM::LLVMDialect>(getElementTypeOrSelf(type).getDialect()))
      return m.unsupported(
          llvm::formatv("a value of {0} that leaves the program", type));
  return success();
}

LogicalResult raiseEntryResults(Machine &m, Operation *entry,
                                SmallVectorImpl<Type> &types,
                                SmallVectorImpl<RuntimeValue> &results) {
  FunctionType source = findSourceType(m, m.getOptions().entry);
  if (isa<LLVM::LLVMFuncOp>(entry) && source &&
      failed(raise(m, types, results, source.getResults())))
    return failure();
  return requireObservable(m, types);
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

static LogicalResult record(Call &call, bool isOp) {
  Machine &m = call.m;
  if (failed(requireObservable(m, call.types)))
    return failure();
  ExternalCall seen = {call.name.str()};
  seen.unordered = m.getScheduler().getCurrent().strand.id != 0;
  seen.isOp = isOp;
  Observer recorder(m, seen.arguments);
  recorder.allowUndefinedElements();
  for (auto [argument, type] : llvm::zip(call.arguments, call.types)) {
    if (isa<async::TokenType, async::ValueType, async::GroupType>(type) &&
        argument.object)
      argument.getAs<AsyncObject>()->hasEscaped = true;
    if (failed(recorder.observe(argument, type)))
      return failure();
  }
  m.getOutcome().observations.calls.push_back(std::move(seen));
  return m.reserveForever(2 * sizeof(ExternalCall) + call.name.size());
}

static LogicalResult raiseArguments(Call &call, StringRef symbol) {
  Machine &m = call.m;
  SmallVector<Type> wanted =
      getRunnerArgumentTypes(call.name, m.getOp()->getContext());
  FunctionType source = findSourceType(m, symbol);
  if (!source)
    source = findSourceType(m, call.name);
  if (source)
    wanted = llvm::to_vector(source.getInputs());
  else if (wanted.empty())
    return success();
  return raise(m, call.types, call.arguments, wanted, symbol != call.name);
}

LogicalResult callExternal(Machine &m, Operation *callee,
                           ArrayRef<RuntimeValue> arguments,
                           SmallVectorImpl<RuntimeValue> &results) {
  auto function = cast<FunctionOpInterface>(callee);
  Call call = {m, function.getName(),
               llvm::to_vector(function.getArgumentTypes()), Values(arguments),
               function.getResultTypes()};
  call.name.consume_front(cInterfacePrefix);
  if (failed(m.charge(stepsPerCall)) ||
      (isa<LLVM::LLVMFuncOp>(callee) &&
       failed(raiseArguments(call, function.getName()))))
    return failure();

  std::optional<LogicalResult> status = callCFunction(call);
  if (!status)
    status = callAPFloatFunction(call);
  if (!status)
    status = callRunnerFunction(call);
  if (!status)
    status = record(call, /*isOp=*/false);
  if (failed(*status))
    return failure();

  results.clear();
  for (Type type : call.resultTypes) {
    FailureOr<RuntimeValue> result = m.makeFilled(type, call.result);
    if (failed(result))
      return failure();
    results.push_back(std::move(*result));
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Unregistered ops
//===----------------------------------------------------------------------===//

/// The last op of a block stands for its terminator.
bool canRunAsCall(Operation *op) {
  return !op->isRegistered() && op->getNumRegions() == 0 &&
         op->getNumSuccessors() == 0 && op->getNextNode();
}

/// Small numbers keep indices in bounds and loops short, and a condition that
/// is false ends a loop.
static FailureOr<RuntimeValue> makeUp(Machine &m, Type type, uint64_t seed) {
  constexpr int64_t dynamicSize = 8;
  auto shaped = dyn_cast<ShapedType>(type);
  ElementType element =
      ElementType::of(shaped ? shaped.getElementType() : type);
  const ScalarType &scalar = element.scalar;
  Scalar fill;
  if (scalar.isFloat())
    fill = fromDouble(m, 1 + seed % 3, scalar);
  else if (scalar.type.isIntOrIndex() && scalar.width > 2)
    fill = m.makeScalar(APInt(scalar.width, 1 + seed % 3));

  // No op that we know can look into a value of a type that we do not.
  if (isa<OpaqueType>(type))
    return RuntimeValue(fill);
  if (!shaped || !shaped.hasRank() || scalar.width == 0)
    return m.makeFilled(type, fill);
  Indices shape(shaped.getShape());
  llvm::replace(shape, ShapedType::kDynamic, dynamicSize);
  auto memref = dyn_cast<MemRefType>(type);
  FailureOr<Ref<MemRef>> view;
  if (memref && failed(view = m.getMemory().allocate(Buffer::Kind::Tensor,
                                                     memref, shape)))
    return failure();
  if (auto vector = dyn_cast<VectorType>(element.type))
    llvm::append_range(shape, vector.getShape());
  Ref<Dense> dense = m.createDense(shape, fill);
  if (!dense || (memref && failed(m.getMemory().storeAll(**view, *dense))))
    return failure();
  return memref ? RuntimeValue(*view) : RuntimeValue(dense);
}

LogicalResult runAsCall(Machine &m) {
  Operation *op = m.getOp();
  Call call = {m, op->getName().getStringRef(),
               llvm::to_vector(op->getOperandTypes()),
               m.take(op->getOperands())};
  if (failed(m.charge(stepsPerCall)) || failed(record(call, /*isOp=*/true)))
    return failure();
  uint64_t seed = llvm::xxh3_64bits(call.name);
  for (auto [index, type] : llvm::enumerate(op->getResultTypes())) {
    FailureOr<RuntimeValue> result = makeUp(m, type, seed + index);
    if (failed(result))
      return failure();
    m.setResult(index, std::move(*result));
  }
  return success();
}

} // namespace assay::interp
