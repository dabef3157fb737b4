//===- Boundary.cpp - Connects a program to the harness -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Boundary.h"

#include "oracles/native/Libraries.h"

#include "mlir/IR/Builders.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace assay;
using namespace assay::native;
using llvm::Function;
using llvm::IRBuilder;
using llvm::Value;

static constexpr llvm::StringLiteral startName = "assay.start";
static constexpr llvm::StringLiteral cInterfacePrefix = "_mlir_ciface_";

static void flatten(IRBuilder<> &builder, Value *value,
                    SmallVector<Value *> &words) {
  llvm::Type *type = value->getType();
  if (type->isAggregateType()) {
    uint64_t count = type->isStructTy() ? type->getStructNumElements()
                                        : type->getArrayNumElements();
    for (unsigned index = 0; index < count; ++index)
      flatten(builder, builder.CreateExtractValue(value, index), words);
  } else if (auto *vector = dyn_cast<llvm::FixedVectorType>(type)) {
    for (unsigned index = 0; index < vector->getNumElements(); ++index)
      flatten(builder, builder.CreateExtractElement(value, index), words);
  } else if (type->isPointerTy()) {
    words.push_back(builder.CreatePtrToInt(value, builder.getInt64Ty()));
  } else if (type->isIntegerTy() || type->isFloatingPointTy()) {
    Value *bits = builder.CreateBitCast(
        value, builder.getIntNTy(type->getScalarSizeInBits()));
    words.push_back(builder.CreateZExtOrTrunc(bits, builder.getInt64Ty()));
  }
}

/// Reads a name such as printMemrefF32, printMemref2dF32 or printMemrefShapeI8.
static std::optional<Crossing> matchPrinter(StringRef name,
                                            MLIRContext &context) {
  Crossing crossing = {Crossing::Kind::PrintBuffer, name.str()};
  if (!name.consume_front("printMemref"))
    return std::nullopt;
  if (name.consume_front("Shape"))
    crossing.kind = Crossing::Kind::PrintShape;
  unsigned rank = 0;
  bool isRanked = !name.consumeInteger(10, rank) && name.consume_front("d");

  mlir::Builder types(&context);
  mlir::Type element =
      llvm::StringSwitch<mlir::Type>(name)
          .Case("I8", types.getI8Type())
          .Case("I16", types.getI16Type())
          .Case("I32", types.getI32Type())
          .Case("I64", types.getI64Type())
          .Case("Ind", types.getIndexType())
          .Case("F16", types.getF16Type())
          .Case("BF16", types.getBF16Type())
          .Case("F32", types.getF32Type())
          .Case("F64", types.getF64Type())
          .Case("C32", mlir::ComplexType::get(types.getF32Type()))
          .Case("C64", mlir::ComplexType::get(types.getF64Type()))
          .Default(nullptr);
  // Decoding refuses the type `none`, if the printer is ever called.
  if (!element || rank > 4)
    crossing.types = {types.getNoneType()};
  else if (isRanked)
    crossing.types = {mlir::MemRefType::get(
        SmallVector<int64_t>(rank, mlir::ShapedType::kDynamic), element)};
  else
    crossing.types = {mlir::UnrankedMemRefType::get(element, 0)};
  return crossing;
}

namespace {
class BoundaryBuilder {
public:
  BoundaryBuilder(llvm::Module &code, const Outcome &source,
                  MLIRContext &context)
      : code(code), builder(code.getContext()), source(source),
        context(context) {}

  void addStart(Function &entry);
  void bind(Function &declaration);

  std::vector<Crossing> crossings;

private:
  mlir::FunctionType findSignature(StringRef name) const;
  mlir::Type raiseScalarType(llvm::Type *type) const;
  void emitCrossing(Crossing crossing, ArrayRef<Value *> values);

  llvm::Module &code;
  IRBuilder<> builder;
  const Outcome &source;
  MLIRContext &context;
};
} // namespace

mlir::FunctionType BoundaryBuilder::findSignature(StringRef name) const {
  for (const auto &[function, type] : source.signatures)
    if (function == name)
      return type;
  return nullptr;
}

/// For functions that the source lacked. Gives `none` for all but scalars.
mlir::Type BoundaryBuilder::raiseScalarType(llvm::Type *type) const {
  mlir::Builder types(&context);
  if (type->isIntegerTy())
    return types.getIntegerType(type->getIntegerBitWidth());
  if (type->isFloatTy())
    return types.getF32Type();
  if (type->isDoubleTy())
    return types.getF64Type();
  return types.getNoneType();
}

void BoundaryBuilder::emitCrossing(Crossing crossing,
                                   ArrayRef<Value *> values) {
  SmallVector<Value *> words;
  for (Value *value : values)
    flatten(builder, value, words);
  llvm::Type *word = builder.getInt64Ty();
  Value *array = builder.CreateAlloca(llvm::ArrayType::get(word, words.size()));
  for (auto [index, value] : llvm::enumerate(words))
    builder.CreateStore(value, builder.CreateConstGEP1_64(word, array, index));
  builder.CreateCall(code.getOrInsertFunction(crossName, builder.getVoidTy(),
                                              word, builder.getPtrTy(), word),
                     {builder.getInt64(crossings.size()), array,
                      builder.getInt64(words.size())});
  crossings.push_back(std::move(crossing));
}

void BoundaryBuilder::addStart(Function &entry) {
  Function *start = Function::Create(
      llvm::FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
      Function::ExternalLinkage, startName, code);
  builder.SetInsertPoint(
      llvm::BasicBlock::Create(code.getContext(), "", start));
  llvm::CallInst *result = builder.CreateCall(&entry);
  result->setCallingConv(entry.getCallingConv());
  if (!result->getType()->isVoidTy()) {
    Crossing crossing = {Crossing::Kind::EntryResults, entry.getName().str()};
    if (mlir::FunctionType type = findSignature(entry.getName()))
      llvm::append_range(crossing.types, type.getResults());
    else
      crossing.types = {raiseScalarType(result->getType())};
    emitCrossing(std::move(crossing), result);
  }
  builder.CreateRetVoid();
}

static void *findInLibraries(Function &declaration) {
  auto isFloat = [](llvm::Type *type) { return type->isFloatingPointTy(); };
  if (llvm::any_of(declaration.getFunctionType()->params(), isFloat))
    if (void *address = findInLibm(declaration.getName()))
      return address;
  return findInRunnerLibraries(declaration.getName());
}

void BoundaryBuilder::bind(Function &declaration) {
  StringRef name = declaration.getName();
  bool usesCInterface = name.consume_front(cInterfacePrefix);
  std::optional<Crossing> crossing = matchPrinter(name, context);
  if (!crossing) {
    if (void *address = findInLibraries(declaration))
      return declaration.replaceAllUsesWith(llvm::ConstantExpr::getIntToPtr(
          builder.getInt64(uintptr_t(address)), declaration.getType()));
    crossing = {Crossing::Kind::ExternalCall, name.str()};
    if (mlir::FunctionType type = findSignature(name))
      llvm::append_range(crossing->types, type.getInputs());
    else
      for (llvm::Type *type : declaration.getFunctionType()->params())
        crossing->types.push_back(raiseScalarType(type));
  }
  crossing->usesCInterface = usesCInterface;

  builder.SetInsertPoint(
      llvm::BasicBlock::Create(code.getContext(), "", &declaration));
  emitCrossing(std::move(*crossing),
               llvm::to_vector_of<Value *>(
                   llvm::make_pointer_range(declaration.args())));
  llvm::Type *result = declaration.getReturnType();
  if (result->isVoidTy())
    builder.CreateRetVoid();
  else
    builder.CreateRet(llvm::Constant::getNullValue(result));
}

/// A file may hold functions for other machines beside those that it runs.
static void eraseUnusedFunctions(llvm::Module &code, Function &entry) {
  llvm::SetVector<llvm::User *> used;
  used.insert(&entry);
  auto addOperands = [&](llvm::User &user) {
    for (Value *operand : user.operands())
      if (auto *constant = llvm::dyn_cast_or_null<llvm::Constant>(operand))
        used.insert(constant);
  };
  for (llvm::GlobalVariable &global : code.globals())
    used.insert(&global);
  for (size_t index = 0; index < used.size(); ++index) {
    addOperands(*used[index]);
    if (auto *function = dyn_cast<Function>(used[index]))
      llvm::for_each(llvm::instructions(*function), addOperands);
  }
  for (Function &function : llvm::make_early_inc_range(code)) {
    if (used.contains(&function))
      continue;
    function.replaceAllUsesWith(llvm::PoisonValue::get(function.getType()));
    function.eraseFromParent();
  }
}

/// Names what ties `code` to one kind of machine. LLVM dies of such code on any
/// other, and no source that the interpreter can run has a need for it.
static std::optional<std::string> findMachineSpecificCode(llvm::Module &code) {
  auto isScalable = [](Value *value) {
    return value->getType()->isScalableTy();
  };
  for (Function &function : code) {
    if (function.isTargetIntrinsic() ||
        function.getIntrinsicID() == llvm::Intrinsic::vscale)
      return function.getName().str();
    if (llvm::any_of(llvm::make_pointer_range(function.args()), isScalable))
      return "scalable vectors";
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction);
      if (isScalable(&instruction) ||
          llvm::any_of(instruction.operands(), isScalable) ||
          (alloca && alloca->getAllocatedType()->isScalableTy()))
        return "scalable vectors";
      auto *call = dyn_cast<llvm::CallBase>(&instruction);
      if (call && call->isInlineAsm())
        return "inline assembly";
    }
  }
  return std::nullopt;
}

Expected<std::vector<Crossing>> native::addBoundary(
    llvm::Module &code, StringRef entryName, const Outcome &source,
    const llvm::StringSet<> &runtimeNames, MLIRContext &context) {
  Function *entry = code.getFunction(entryName);
  if (!entry || entry->isDeclaration())
    return makeError("the lowered module lacks its entry: " + entryName);
  if (!entry->arg_empty())
    return makeError("the entry takes arguments: " + entryName);
  eraseUnusedFunctions(code, *entry);
  if (std::optional<std::string> what = findMachineSpecificCode(code))
    return makeError("the code is for a particular machine: " + *what);
  for (llvm::GlobalVariable &global : code.globals())
    if (global.hasAppendingLinkage() || global.isThreadLocal() ||
        (global.isDeclaration() && !global.use_empty()))
      return makeError("unsupported global: " + global.getName());

  SmallVector<Function *> declarations;
  for (Function &function : code)
    if (function.isDeclaration() && !function.isIntrinsic() &&
        !function.use_empty() && !runtimeNames.contains(function.getName()))
      declarations.push_back(&function);
  BoundaryBuilder builder(code, source, context);
  builder.addStart(*entry);
  for (Function *declaration : declarations)
    builder.bind(*declaration);

  // A function that the user named `exp` or `free` must not pass for the one of
  // the C library.
  for (llvm::GlobalObject &object : code.global_objects()) {
    if (object.isDeclaration() || object.getName() == startName)
      continue;
    object.setLinkage(llvm::GlobalValue::PrivateLinkage);
    object.setName("program." + object.getName().str());
  }
  return std::move(builder.crossings);
}

void native::addImage(llvm::Module &code) {
  IRBuilder<> builder(code.getContext());
  Function *start = code.getFunction(startName);
  start->setLinkage(llvm::GlobalValue::PrivateLinkage);
  SmallVector<llvm::Constant *> fields = {start,
                                          builder.getInt64(code.global_size())};
  for (llvm::GlobalVariable &global : code.globals()) {
    bool isDefined = !global.isDeclaration();
    uint64_t size =
        code.getDataLayout().getTypeAllocSize(global.getValueType());
    // The code generator must not merge constants that we know the sizes of.
    global.setUnnamedAddr(llvm::GlobalValue::UnnamedAddr::None);
    fields.append(
        {isDefined ? &global : llvm::Constant::getNullValue(global.getType()),
         builder.getInt64(isDefined ? size : 0),
         builder.getInt64(global.isConstant() || !isDefined)});
  }
  llvm::Constant *image = llvm::ConstantStruct::getAnon(fields);
  code.insertGlobalVariable(new llvm::GlobalVariable(
      image->getType(), /*isConstant=*/false,
      llvm::GlobalValue::ExternalLinkage, image, imageName));
}
