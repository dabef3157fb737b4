//===- Caller.cpp - A made-up main for a kernel ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/kernels/Caller.h"

#include "generators/kernels/ValueSource.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using namespace mlir;

static constexpr llvm::StringLiteral callerLocation = "made-up caller";
/// Tells the interpreter that an undefined value may be printed.
static constexpr llvm::StringLiteral mayBeUndefined = "assay.may_be_undefined";
static constexpr int64_t maxElements = 1 << 23;
static constexpr int64_t maxObservedRank = 4;
/// As much as a kernel may assume.
static constexpr int64_t alignment = 4096;

static bool isSupported(Type type) {
  if (isa<async::TokenType>(type))
    return true;
  if (auto future = dyn_cast<async::ValueType>(type))
    return ValueSource::canDraw(future.getValueType());
  if (auto buffer = dyn_cast<BaseMemRefType>(type))
    if (auto vector = dyn_cast<VectorType>(buffer.getElementType()))
      return isSupported(vector);
  return ValueSource::canDraw(getElementTypeOrSelf(type));
}

static Error checkSize(ArrayRef<int64_t> shape, Type type) {
  uint64_t numElements = 1;
  for (uint64_t size : shape)
    numElements = llvm::SaturatingMultiply(numElements, size);
  if (auto vector = dyn_cast<VectorType>(getElementTypeOrSelf(type)))
    numElements = llvm::SaturatingMultiply<uint64_t>(numElements,
                                                     vector.getNumElements());
  if (numElements <= maxElements)
    return Error::success();
  return makeError(llvm::formatv("{0} has more than the {1} elements that a "
                                 "made-up argument may have",
                                 type, maxElements));
}

/// Whether the kernel takes over the buffer, and frees it.
static bool isFreed(Value buffer) {
  return llvm::any_of(buffer.getUsers(), [&](Operation *user) {
    return isa<memref::DeallocOp, memref::ReallocOp, bufferization::DeallocOp>(
               user) ||
           (isa<memref::CastOp>(user) && isFreed(user->getResult(0)));
  });
}

namespace {
class CallerBuilder {
public:
  CallerBuilder(func::FuncOp kernel, bool hidesScalars)
      : kernel(kernel), symbols(kernel->getParentOp()),
        builder(
            NameLoc::get(StringAttr::get(kernel.getContext(), callerLocation),
                         kernel.getLoc()),
            kernel.getContext()),
        hidesScalars(hidesScalars) {}

  Error build(ArrayRef<KernelInput> inputs);

private:
  Error addCall(const KernelInput &input);
  Expected<Value> makeArgument(BlockArgument argument);
  Expected<Value> makeBuffer(MemRefType type, bool onHeap);
  Value makeStorage(ArrayRef<int64_t> shape, MemRefType like, bool onHeap);
  Value makeScalar(Type type);
  Value makeVector(VectorType type);
  Value makeTensor(TensorType type);
  Value makeGlobal(MemRefType type, Attribute contents);
  Value makeGlobal(DenseElementsAttr contents, Attribute memorySpace = {});
  void copyElements(Value source, Value target);

  /// A sparse tensor need not store a zero, and then loses its sign.
  void observe(Value value, bool isFromSparse = false);
  void observeUnranked(Value value);
  void forEachPosition(Value shaped, llvm::function_ref<void(ValueRange)> body);
  Value getIndex(int64_t number) {
    return arith::ConstantIndexOp::create(builder, number);
  }

  func::FuncOp kernel;
  SymbolTable symbols;
  ImplicitLocOpBuilder builder;
  bool hidesScalars;
  std::optional<ValueSource> values;
  /// The argument that is being made.
  const ArgumentPlan *plan = nullptr;
};
} // namespace

//===----------------------------------------------------------------------===//
// Arguments
//===----------------------------------------------------------------------===//

/// Buffers are globals, so that the caller neither frees nor leaks: either
/// would change what passes may do.
Value CallerBuilder::makeGlobal(MemRefType type, Attribute contents) {
  OpBuilder detached(builder.getContext());
  auto global = memref::GlobalOp::create(
      detached, builder.getLoc(), "input", builder.getStringAttr("private"),
      type, contents, /*constant=*/false, builder.getI64IntegerAttr(alignment));
  return memref::GetGlobalOp::create(
      builder, type, symbols.insert(global, Block::iterator(kernel)));
}

Value CallerBuilder::makeGlobal(DenseElementsAttr contents,
                                Attribute memorySpace) {
  return makeGlobal(MemRefType::get(contents.getType().getShape(),
                                    contents.getElementType(), AffineMap(),
                                    memorySpace),
                    contents);
}

/// `arith.constant` takes only these.
static bool hasConstants(Type type) {
  return getElementTypeOrSelf(type).isSignlessIntOrIndexOrFloat();
}

Value CallerBuilder::makeScalar(Type type) {
  DenseElementsAttr cell = values->drawScalar(type, plan->integer);
  if (hidesScalars || !hasConstants(type))
    return memref::LoadOp::create(builder, makeGlobal(cell), ValueRange());
  return arith::ConstantOp::create(builder, cell.getSplatValue<TypedAttr>());
}

Value CallerBuilder::makeVector(VectorType type) {
  if (!type.isScalable() && hasConstants(type))
    return arith::ConstantOp::create(builder,
                                     values->drawElements(type, plan->integer));
  SmallVector<int64_t> shape(type.getShape());
  for (auto [size, isScalable] : llvm::zip(shape, type.getScalableDims()))
    size *= isScalable ? int64_t(RunSettings::maxVScale) : 1;
  // A vector of bits lies in memory otherwise than its elements do.
  bool isMask = type.getElementType().isInteger(1);
  VectorType loaded = isMask ? type.clone(builder.getI8Type()) : type;
  Value storage = makeGlobal(values->drawElements(
      RankedTensorType::get(shape, loaded.getElementType()), plan->integer));
  Value vector = vector::LoadOp::create(
      builder, loaded, storage, SmallVector<Value>(shape.size(), getIndex(0)));
  return isMask ? arith::TruncIOp::create(builder, type, vector) : vector;
}

Value CallerBuilder::makeTensor(TensorType type) {
  auto plain = RankedTensorType::get(plan->shape, type.getElementType());
  bool isSparse = bool(sparse_tensor::getSparseTensorEncoding(type));
  DenseElementsAttr contents =
      values->drawElements(plain, plan->integer, isSparse);
  Value tensor =
      hasConstants(plain)
          ? Value(arith::ConstantOp::create(builder, contents))
          : Value(bufferization::ToTensorOp::create(
                builder, plain, makeGlobal(contents), /*restrict=*/true));
  if (isSparse)
    return sparse_tensor::ConvertOp::create(builder, type, tensor);
  return plain == type ? tensor : tensor::CastOp::create(builder, type, tensor);
}

void CallerBuilder::copyElements(Value source, Value target) {
  forEachPosition(source, [&](ValueRange position) {
    memref::StoreOp::create(builder,
                            memref::LoadOp::create(builder, source, position),
                            target, position);
  });
}

Value CallerBuilder::makeStorage(ArrayRef<int64_t> shape, MemRefType like,
                                 bool onHeap) {
  auto type = MemRefType::get(shape, like.getElementType(), AffineMap(),
                              like.getMemorySpace());
  Value storage;
  if (auto vector = dyn_cast<VectorType>(like.getElementType())) {
    // No attribute holds vectors. Three of them take turns.
    storage = makeGlobal(type, builder.getUnitAttr());
    Value samples[] = {makeVector(vector), makeVector(vector),
                       makeVector(vector)};
    forEachPosition(storage, [&](ValueRange position) {
      Value turn = getIndex(0), sample = samples[0];
      for (Value index : position)
        turn = arith::AddIOp::create(builder, turn, index);
      turn = arith::RemUIOp::create(builder, turn, getIndex(3));
      for (int64_t other : {1, 2}) {
        Value isOther = arith::CmpIOp::create(builder, arith::CmpIPredicate::eq,
                                              turn, getIndex(other));
        sample =
            arith::SelectOp::create(builder, isOther, samples[other], sample);
      }
      memref::StoreOp::create(builder, sample, storage, position);
    });
  } else {
    storage = makeGlobal(
        values->drawElements(
            RankedTensorType::get(shape, like.getElementType()), plan->integer),
        like.getMemorySpace());
  }
  if (!onHeap)
    return storage;
  Value copy = memref::AllocOp::create(builder, type,
                                       builder.getI64IntegerAttr(alignment));
  copyElements(storage, copy);
  return copy;
}

Expected<Value> CallerBuilder::makeBuffer(MemRefType type, bool onHeap) {
  ArrayRef<int64_t> shape = plan->shape;
  if (type.getLayout().isIdentity())
    return makeStorage(shape, type, onHeap);
  if (!type.isStrided()) {
    SmallVector<Value> sizes;
    for (auto [declared, size] : llvm::zip(type.getShape(), shape))
      if (ShapedType::isDynamic(declared))
        sizes.push_back(getIndex(size));
    SmallVector<Value> symbols(type.getLayout().getAffineMap().getNumSymbols(),
                               getIndex(1));
    Value buffer = memref::AllocaOp::create(builder, type, sizes, symbols);
    copyElements(makeStorage(shape, type, /*onHeap=*/false), buffer);
    return buffer;
  }

  auto [strides, offset] = type.getStridesAndOffset();
  // Dynamic offsets and strides get values that a careless pass gets wrong.
  if (ShapedType::isDynamic(offset))
    offset = 2;
  auto isUsable = [](int64_t number) {
    return ShapedType::isDynamic(number) ||
           (number >= 0 && number <= maxElements);
  };
  if (!isUsable(offset) || !llvm::all_of(strides, isUsable))
    return makeError(
        llvm::formatv("{0} has a negative or a huge stride or offset", type));
  int64_t span = 1;
  auto addDimension = [&](int64_t size, int64_t stride) {
    span =
        std::min(span + std::clamp<int64_t>(size - 1, 0, maxElements) * stride,
                 2 * maxElements);
  };
  for (auto [size, stride] : llvm::zip(shape, strides))
    if (ShapedType::isStatic(stride))
      addDimension(size, stride);
  for (auto [size, stride] : llvm::reverse(llvm::zip(shape, strides)))
    if (ShapedType::isDynamic(stride))
      addDimension(size, stride = span + 1);
  if (Error error = checkSize(offset + span, type))
    return error;
  auto view = MemRefType::get(
      shape, type.getElementType(),
      StridedLayoutAttr::get(type.getContext(), offset, strides),
      type.getMemorySpace());
  return memref::ReinterpretCastOp::create(
             builder, view, makeStorage(offset + span, type, onHeap), offset,
             shape, strides)
      .getResult();
}

/// A memref is given with its static type, which the call then casts away.
Expected<Value> CallerBuilder::makeArgument(BlockArgument argument) {
  Type type = argument.getType();
  if (isa<async::TokenType, async::ValueType>(type)) {
    SmallVector<Value> payload;
    if (auto future = dyn_cast<async::ValueType>(type)) {
      payload.push_back(makeScalar(future.getValueType()));
    }
    return async::ExecuteOp::create(
               builder, ValueRange(payload).getTypes(), ValueRange(),
               ValueRange(),
               [&](OpBuilder &body, Location location, ValueRange) {
                 async::YieldOp::create(body, location, payload);
               })
        ->getResults()
        .back();
  }
  if (!isa<ShapedType>(type))
    return makeScalar(type);
  auto vector = dyn_cast<VectorType>(type);
  if (Error error =
          checkSize(vector ? vector.getShape() : ArrayRef(plan->shape), type))
    return error;
  if (vector)
    return makeVector(vector);
  if (auto tensor = dyn_cast<TensorType>(type))
    return makeTensor(tensor);
  auto buffer = cast<BaseMemRefType>(type);
  return makeBuffer(buffer.hasRank()
                        ? cast<MemRefType>(buffer)
                        : MemRefType::get(plan->shape, buffer.getElementType(),
                                          AffineMap(), buffer.getMemorySpace()),
                    isFreed(argument));
}

//===----------------------------------------------------------------------===//
// Results
//===----------------------------------------------------------------------===//

static Value getSize(ImplicitLocOpBuilder &builder, Value shaped, int64_t dim) {
  return isa<TensorType>(shaped.getType())
             ? builder.createOrFold<tensor::DimOp>(shaped, dim)
             : builder.createOrFold<memref::DimOp>(shaped, dim);
}

void CallerBuilder::forEachPosition(Value shaped,
                                    llvm::function_ref<void(ValueRange)> body) {
  OpBuilder::InsertionGuard guard(builder);
  SmallVector<Value> position;
  Value zero = getIndex(0), one = getIndex(1);
  for (int64_t dim : llvm::seq(cast<ShapedType>(shaped.getType()).getRank())) {
    auto loop =
        scf::ForOp::create(builder, zero, getSize(builder, shaped, dim), one);
    position.push_back(loop.getInductionVar());
    builder.setInsertionPointToStart(loop.getBody());
  }
  body(position);
}

void CallerBuilder::observeUnranked(Value value) {
  auto buffer = dyn_cast<UnrankedMemRefType>(value.getType());
  Value rank = buffer ? Value(memref::RankOp::create(builder, value))
                      : Value(tensor::RankOp::create(builder, value));
  observe(rank);
  auto compare = [&](arith::CmpIPredicate predicate, int64_t number) {
    return arith::CmpIOp::create(builder, predicate, rank, getIndex(number));
  };
  cf::AssertOp::create(builder,
                       compare(arith::CmpIPredicate::ule, maxObservedRank),
                       "the rank is too high to be printed");
  Type element = getElementTypeOrSelf(value);
  for (int64_t guess = 0; guess <= maxObservedRank; ++guess) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(
        scf::IfOp::create(builder, compare(arith::CmpIPredicate::eq, guess))
            .thenBlock());
    SmallVector<int64_t> unknown(guess, ShapedType::kDynamic);
    auto layout = StridedLayoutAttr::get(builder.getContext(),
                                         ShapedType::kDynamic, unknown);
    if (buffer)
      observe(memref::CastOp::create(
          builder,
          MemRefType::get(unknown, element, layout, buffer.getMemorySpace()),
          value));
    else
      observe(tensor::CastOp::create(
          builder, RankedTensorType::get(unknown, element), value));
  }
}

void CallerBuilder::observe(Value value, bool isFromSparse) {
  Type type = value.getType();
  if (isa<async::TokenType, async::ValueType>(type)) {
    for (Value payload : async::AwaitOp::create(builder, value)->getResults())
      observe(payload);
  } else if (isa<ComplexType>(type)) {
    builder.getContext()->loadDialect<complex::ComplexDialect>();
    observe(complex::ReOp::create(builder, value), isFromSparse);
    observe(complex::ImOp::create(builder, value), isFromSparse);
  } else if (isa<UnrankedMemRefType, UnrankedTensorType>(type)) {
    observeUnranked(value);
  } else if (sparse_tensor::getSparseTensorEncoding(type)) {
    observe(sparse_tensor::ConvertOp::create(
                builder, cast<RankedTensorType>(type).dropEncoding(), value),
            /*isFromSparse=*/true);
  } else if (isa<MemRefType, RankedTensorType>(type)) {
    for (auto [dim, size] : llvm::enumerate(cast<ShapedType>(type).getShape()))
      if (ShapedType::isDynamic(size))
        observe(getSize(builder, value, dim));
    forEachPosition(value, [&](ValueRange position) {
      observe(isa<MemRefType>(type)
                  ? Value(memref::LoadOp::create(builder, value, position))
                  : Value(tensor::ExtractOp::create(builder, value, position)),
              isFromSparse);
    });
  } else if (isFromSparse && isa<FloatType>(type)) {
    observe(arith::AddFOp::create(
        builder, value,
        arith::ConstantOp::create(builder, builder.getZeroAttr(type))));
  } else {
    vector::PrintOp::create(builder, value);
  }
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

Error CallerBuilder::addCall(const KernelInput &input) {
  values.emplace(input);
  SmallVector<Value> arguments, buffers;
  for (BlockArgument argument : kernel.getArguments()) {
    plan = &input.arguments[argument.getArgNumber()];
    Value value;
    if (Error error = makeArgument(argument).moveInto(value))
      return error;
    if (isa<MemRefType>(value.getType()) && !isFreed(argument))
      buffers.push_back(value);
    if (value.getType() != argument.getType())
      value = memref::CastOp::create(builder, argument.getType(), value);
    arguments.push_back(value);
  }
  for (Value result :
       func::CallOp::create(builder, kernel, arguments).getResults())
    observe(result);
  for (Value buffer : buffers)
    observe(buffer);
  if (input.isPartlyUndefined)
    kernel->getParentOp()->setAttr(mayBeUndefined, builder.getUnitAttr());
  return Error::success();
}

Error CallerBuilder::build(ArrayRef<KernelInput> inputs) {
  for (Type type : llvm::concat<const Type>(kernel.getArgumentTypes(),
                                            kernel.getResultTypes()))
    if (!isSupported(type))
      return makeError(
          llvm::formatv("values of {0} cannot be made up or observed", type));
  auto caller = func::FuncOp::create(builder.getLoc(), RunSettings().entry,
                                     builder.getFunctionType({}, {}));
  symbols.insert(caller);
  builder.setInsertionPointToStart(caller.addEntryBlock());
  for (const KernelInput &input : inputs)
    if (Error error = addCall(input))
      return error;
  func::ReturnOp::create(builder);
  return Error::success();
}

Error assay::addCaller(KernelProgram &program, ArrayRef<KernelInput> inputs,
                       bool hidesScalars) {
  return CallerBuilder(program.function, hidesScalars).build(inputs);
}

void assay::copyCaller(ModuleOp from, ModuleOp to) {
  for (Operation &op : from.getOps())
    if (isInCaller(op.getLoc()))
      to.push_back(op.clone());
  if (Attribute mark = from->getAttr(mayBeUndefined))
    to->setAttr(mayBeUndefined, mark);
}

bool assay::isInCaller(Location location) {
  auto named = dyn_cast<NameLoc>(location);
  return named && named.getName() == callerLocation;
}
