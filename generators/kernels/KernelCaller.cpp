//===- KernelCaller.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/kernels/KernelCaller.h"

#include "generators/kernels/KernelInputs.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using namespace mlir;

static constexpr int64_t maxElements = 1 << 20;

/// Whether values of the type can be made up and printed.
static bool isSupported(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (!element.isIndex() &&
      !(element.isSignlessInteger() && element.getIntOrFloatBitWidth() <= 64) &&
      !isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(element))
    return false;
  if (auto buffer = dyn_cast<MemRefType>(type))
    return buffer.isStrided();
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return !tensor.getEncoding();
  if (auto vector = dyn_cast<VectorType>(type))
    return !vector.isScalable();
  return type == element;
}

/// Whether the argument may decide how long the kernel runs, or how much it
/// allocates.
static bool isCount(Value argument) {
  llvm::SetVector<Value> derived;
  derived.insert(argument);
  for (size_t i = 0; i < derived.size(); ++i) {
    for (OpOperand &use : derived[i].getUses()) {
      Operation *user = use.getOwner();
      auto loop = dyn_cast<LoopLikeOpInterface>(user);
      if (loop && !isa<scf::WhileOp>(user) &&
          llvm::is_contained(llvm::make_pointer_range(loop.getInitsMutable()),
                             &use))
        continue;
      if (auto call = dyn_cast<func::CallOp>(user)) {
        auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
            call, call.getCalleeAttr());
        if (!callee.isExternal())
          derived.insert(callee.getArgument(use.getOperandNumber()));
      }
      if (loop || isa<scf::ConditionOp, BranchOpInterface, tensor::EmptyOp,
                      memref::AllocOp, memref::AllocaOp>(user))
        return true;
      derived.insert_range(user->getResults());
    }
  }
  return false;
}

namespace {
class CallerBuilder {
public:
  CallerBuilder(func::FuncOp kernel, KernelInputs inputs, bool opaqueScalars)
      : kernel(kernel), symbols(kernel->getParentOp()),
        builder(kernel.getLoc(), kernel.getContext()),
        inputs(std::move(inputs)), opaqueScalars(opaqueScalars) {}

  Error build();

private:
  Expected<Value> makeArgument(BlockArgument argument);
  Expected<Value> makeBuffer(MemRefType type, ArrayRef<int64_t> shape);
  Value makeGlobal(DenseElementsAttr contents, Attribute memorySpace = {});
  void observe(Value value);

  func::FuncOp kernel;
  SymbolTable symbols;
  ImplicitLocOpBuilder builder;
  KernelInputs inputs;
  bool opaqueScalars;
};
} // namespace

static Error checkSize(int64_t numElements, Type type) {
  if (numElements <= maxElements)
    return Error::success();
  return makeError(llvm::formatv("{0} has more than the {1} elements that a "
                                 "made-up argument may have",
                                 type, maxElements));
}

/// Buffers are globals, so that the caller neither frees nor leaks: either
/// would change what passes may do.
Value CallerBuilder::makeGlobal(DenseElementsAttr contents,
                                Attribute memorySpace) {
  auto type =
      MemRefType::get(contents.getType().getShape(), contents.getElementType(),
                      AffineMap(), memorySpace);
  OpBuilder detached(builder.getContext());
  auto global = memref::GlobalOp::create(
      detached, builder.getLoc(), "input", builder.getStringAttr("private"),
      type, contents, /*constant=*/false, /*alignment=*/nullptr);
  return memref::GetGlobalOp::create(
      builder, type, symbols.insert(global, Block::iterator(kernel)));
}

Expected<Value> CallerBuilder::makeBuffer(MemRefType type,
                                          ArrayRef<int64_t> shape) {
  auto makeStorage = [&](ArrayRef<int64_t> sizes) {
    return makeGlobal(inputs.makeElements(
                          RankedTensorType::get(sizes, type.getElementType())),
                      type.getMemorySpace());
  };
  if (type.getLayout().isIdentity())
    return makeStorage(shape);

  auto [strides, offset] = type.getStridesAndOffset();
  // Dynamic offsets and strides get values that a careless pass gets wrong.
  if (ShapedType::isDynamic(offset))
    offset = 2;
  int64_t span = 1;
  for (auto [size, stride] : llvm::zip(shape, strides))
    if (ShapedType::isStatic(stride))
      span += std::max<int64_t>(size - 1, 0) * stride;
  for (auto [size, stride] : llvm::reverse(llvm::zip(shape, strides))) {
    if (ShapedType::isStatic(stride))
      continue;
    stride = span + 1;
    span += std::max<int64_t>(size - 1, 0) * stride;
  }
  if (llvm::any_of(strides, [](int64_t stride) { return stride < 0; }))
    return makeError(llvm::formatv("{0} has a negative stride", type));
  if (Error error = checkSize(offset + span, type))
    return error;
  auto view = MemRefType::get(
      shape, type.getElementType(),
      StridedLayoutAttr::get(type.getContext(), offset, strides),
      type.getMemorySpace());
  return memref::ReinterpretCastOp::create(
             builder, view, makeStorage(offset + span), offset, shape, strides)
      .getResult();
}

Expected<Value> CallerBuilder::makeArgument(BlockArgument argument) {
  auto type = dyn_cast<ShapedType>(argument.getType());
  if (!type) {
    TypedAttr scalar = inputs.makeScalar(argument.getType(), isCount(argument));
    if (!opaqueScalars)
      return arith::ConstantOp::create(builder, scalar).getResult();
    Value cell = makeGlobal(DenseElementsAttr::get(
        RankedTensorType::get({}, scalar.getType()), Attribute(scalar)));
    return memref::LoadOp::create(builder, cell, ValueRange()).getResult();
  }

  SmallVector<int64_t> shape(type.getShape());
  llvm::replace(shape, ShapedType::kDynamic, inputs.getDynamicSize());
  uint64_t numElements = 1;
  for (uint64_t size : shape)
    numElements = std::min<uint64_t>(
        llvm::SaturatingMultiply(numElements, size), maxElements + 1);
  if (Error error = checkSize(numElements, type))
    return error;

  if (auto bufferType = dyn_cast<MemRefType>(type)) {
    Expected<Value> buffer = makeBuffer(bufferType, shape);
    if (!buffer || buffer->getType() == type)
      return buffer;
    return memref::CastOp::create(builder, type, *buffer).getResult();
  }
  Value value = arith::ConstantOp::create(
      builder, inputs.makeElements(type.clone(shape)));
  if (value.getType() != type)
    value = tensor::CastOp::create(builder, type, value);
  return value;
}

void CallerBuilder::observe(Value value) {
  if (!isa<MemRefType, RankedTensorType>(value.getType())) {
    vector::PrintOp::create(builder, value);
    return;
  }
  auto type = cast<ShapedType>(value.getType());
  bool isBuffer = isa<MemRefType>(type);
  auto getIndex = [&](int64_t number) -> Value {
    return arith::ConstantIndexOp::create(builder, number);
  };
  SmallVector<Value> sizes, position;
  for (auto [dimension, size] : llvm::enumerate(type.getShape())) {
    if (ShapedType::isStatic(size)) {
      sizes.push_back(getIndex(size));
      continue;
    }
    sizes.push_back(
        isBuffer ? Value(memref::DimOp::create(builder, value, dimension))
                 : Value(tensor::DimOp::create(builder, value, dimension)));
    observe(sizes.back());
  }

  OpBuilder::InsertionGuard guard(builder);
  Value zero = getIndex(0), one = getIndex(1);
  for (Value size : sizes) {
    auto loop = scf::ForOp::create(builder, zero, size, one);
    position.push_back(loop.getInductionVar());
    builder.setInsertionPointToStart(loop.getBody());
  }
  observe(isBuffer
              ? Value(memref::LoadOp::create(builder, value, position))
              : Value(tensor::ExtractOp::create(builder, value, position)));
}

Error CallerBuilder::build() {
  for (Type type : llvm::concat<const Type>(kernel.getArgumentTypes(),
                                            kernel.getResultTypes()))
    if (!isSupported(type))
      return makeError(
          llvm::formatv("values of {0} cannot be made up or observed", type));
  if (Operation *namesake = symbols.lookup("main"))
    if (failed(symbols.renameToUnique(namesake, {})))
      return makeError("its symbol @main cannot be renamed");
  // Passes may change the signature of a private function only.
  kernel.setPrivate();

  auto caller = func::FuncOp::create(builder.getLoc(), "main",
                                     builder.getFunctionType({}, {}));
  symbols.insert(caller);
  builder.setInsertionPointToStart(caller.addEntryBlock());
  SmallVector<Value> arguments;
  for (BlockArgument argument : kernel.getArguments())
    if (Error error = makeArgument(argument).moveInto(arguments.emplace_back()))
      return error;
  for (Value result :
       func::CallOp::create(builder, kernel, arguments).getResults())
    observe(result);
  for (Value argument : arguments)
    if (isa<MemRefType>(argument.getType()))
      observe(argument);
  func::ReturnOp::create(builder);
  return Error::success();
}

bool assay::needsCaller(const Case &testCase) {
  auto entry = ModuleOp(testCase.program.get())
                   .lookupSymbol<FunctionOpInterface>(testCase.settings.entry);
  return !entry || entry.getNumArguments() > 0;
}

std::vector<std::string> assay::findKernels(const Case &testCase) {
  ModuleOp module = testCase.program.get();
  const std::string &entry = testCase.settings.entry;
  auto named = module.lookupSymbol<func::FuncOp>(entry);
  if (named && !named.isExternal())
    return {entry};
  if (entry != RunSettings().entry)
    return {};
  SymbolTableCollection tables;
  SymbolUserMap users(tables, module);
  std::vector<std::string> kernels;
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    if (!function.isExternal() &&
        llvm::all_of(users.getUsers(function), [&](Operation *user) {
          return function->isAncestor(user);
        }))
      kernels.push_back(function.getName().str());
  return kernels;
}

static SmallVector<int64_t> getStaticSizes(func::FuncOp kernel) {
  SmallVector<int64_t> sizes;
  for (Type type : kernel.getArgumentTypes())
    if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
      llvm::copy_if(shaped.getShape(), std::back_inserter(sizes),
                    ShapedType::isStatic);
  return sizes;
}

Expected<std::vector<Case>>
assay::wrapKernel(const Case &testCase, StringRef kernel, unsigned numInputs) {
  std::vector<Case> cases;
  for (unsigned number = 0; number < numInputs; ++number) {
    Case &wrapped = cases.emplace_back(testCase.clone());
    wrapped.settings.entry = RunSettings().entry;
    wrapped.name = llvm::formatv("@{0} with input {1}", kernel, number + 1);
    auto function = wrapped.program->lookupSymbol<func::FuncOp>(kernel);
    CallerBuilder caller(function,
                         KernelInputs(number, getStaticSizes(function)),
                         /*opaqueScalars=*/number % 3 == 1);
    if (Error error = caller.build())
      return error;
    if (function.getNumArguments() == 0)
      break;
  }
  return cases;
}
