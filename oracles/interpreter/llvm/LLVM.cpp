//===- LLVM.cpp - Constants, aggregates, calls and branches ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/Branches.h"
#include "oracles/interpreter/helpers/ElementOps.h"
#include "oracles/interpreter/llvm/TypeLayout.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::LLVM;
using mlir::Attribute;
using mlir::Type;

static Type getFirstLeaf(Type type) {
  if (auto array = dyn_cast<LLVMArrayType>(type))
    return getFirstLeaf(array.getElementType());
  return mlir::getElementTypeOrSelf(type);
}

/// The type says what a literal means: `1 : index` may stand for an i32, and a
/// tensor for an array of vectors.
static LogicalResult appendLiteral(Machine &m, Attribute literal, Type type,
                                   SmallVectorImpl<Scalar> &scalars) {
  auto refuse = [&] { return m.unsupported("a literal of another type"); };
  if (auto text = dyn_cast<mlir::StringAttr>(literal)) {
    for (uint8_t byte : text.getValue())
      scalars.push_back({byte});
    return getFirstLeaf(type).isInteger(8) ? success() : refuse();
  }
  if (isa<ZeroAttr, UndefAttr, PoisonAttr>(literal)) {
    if (failed(m.charge(countScalars(type))))
      return failure();
    scalars.append(countScalars(type), isa<ZeroAttr>(literal) ? Scalar()
                                       : isa<UndefAttr>(literal)
                                           ? m.makeUninitialized()
                                           : m.makePoison());
    return success();
  }
  if (auto parts = dyn_cast<mlir::ArrayAttr>(literal)) {
    auto record = dyn_cast<LLVMStructType>(type);
    auto array = dyn_cast<LLVMArrayType>(type);
    if (!array && (!record || record.getBody().size() != parts.size()))
      return refuse();
    for (auto [index, part] : llvm::enumerate(parts))
      if (failed(appendLiteral(
              m, part, array ? array.getElementType() : record.getBody()[index],
              scalars)))
        return failure();
    return success();
  }

  FailureOr<RuntimeValue> value = m.makeConstant(literal);
  if (failed(value))
    return failure();
  ScalarType from = ScalarType::of(cast<mlir::TypedAttr>(literal).getType());
  ScalarType to = ScalarType::of(getFirstLeaf(type));
  if (isa<mlir::ComplexType>(from.type) && isa<LLVMStructType>(to.type) &&
      countScalars(to.type) == 2) {
    scalars.append(regroupBits(m, getScalars(*value), from, from.width / 2,
                               2 * getScalars(*value).size()));
    return success();
  }
  bool areIntegers = from.type.isIntOrIndex() && to.type.isIntOrIndex();
  if (!areIntegers && from.width != to.width)
    return refuse();
  for (Scalar scalar : getScalars(*value))
    scalars.push_back(areIntegers ? convert(m, scalar, from, to, true)
                                  : scalar);
  return success();
}

static FailureOr<RuntimeValue> makeLiteral(Machine &m, Attribute literal,
                                           Type type) {
  SmallVector<Scalar> scalars;
  if (failed(appendLiteral(m, literal, type, scalars)))
    return failure();
  if (int64_t(scalars.size()) == countScalars(type))
    return m.makeValue(type, scalars);
  if (scalars.size() == 1 && !isa<LLVMStructType>(getFirstLeaf(type)))
    return m.makeFilled(type, scalars.front());
  return m.unsupported("a literal of another size than its type");
}

//===----------------------------------------------------------------------===//
// Globals
//===----------------------------------------------------------------------===//

namespace {
struct Globals : Object {
  llvm::DenseMap<Operation *, Scalar> addresses;
};
} // namespace

static FailureOr<RuntimeValue> getInitialValue(Machine &m, GlobalOp global) {
  if (Attribute literal = global.getValueOrNull())
    return makeLiteral(m, literal, global.getType());
  if (!global.getInitializerBlock()) {
    if (global.getLinkage() == Linkage::External ||
        global.getLinkage() == Linkage::ExternWeak)
      return m.unsupported("a global that is defined elsewhere");
    return m.makeFilled(global.getType(), m.makeUninitialized());
  }
  Values results;
  if (failed(m.call(global, {}, results)))
    return failure();
  return std::move(results.front());
}

static FailureOr<RuntimeValue> getAddress(Machine &m, GlobalOp global) {
  auto &addresses = m.getState<Globals>().addresses;
  if (auto found = addresses.find(global); found != addresses.end())
    return RuntimeValue(found->second);
  if (global.getThreadLocal_() || global.getExternallyInitialized())
    return m.unsupported("a global that is local to a thread, or that another "
                         "program initialises");
  Memory &memory = m.getMemory();
  TypeLayout layout = TypeLayout::of(global.getType());
  FailureOr<Ref<Buffer>> buffer =
      memory.allocateBytes(Buffer::Kind::Global, layout.numBytes,
                           global.getAlignment().value_or(layout.alignment));
  if (failed(buffer))
    return failure();
  (*buffer)->allocatedBy = global;
  // The initial value may hold this very address.
  Scalar address = addresses[global] = {memory.expose(**buffer)};
  FailureOr<RuntimeValue> value = getInitialValue(m, global);
  if (failed(value) ||
      failed(Accessor(global.getType()).store(m, address, getScalars(*value))))
    return failure();
  memory.forgetAccesses(**buffer);
  if (global.getConstant())
    (*buffer)->protectedBy = global;
  return RuntimeValue(address);
}

static Action prepareAddressOf(AddressOfOp op, Machine &m) {
  Operation *symbol = m.lookupSymbol(op.getGlobalNameAttr());
  if (auto global = llvm::dyn_cast_if_present<GlobalOp>(symbol))
    return prepareConstant(getAddress(m, global));
  return prepareConstant(m.getMemory().getFunctionAddress(
      llvm::dyn_cast_if_present<LLVMFuncOp>(symbol)));
}

//===----------------------------------------------------------------------===//
// Aggregates
//===----------------------------------------------------------------------===//

/// How many scalars of an aggregate come before a member.
static int64_t findMember(Type type, ArrayRef<int64_t> position) {
  int64_t first = 0;
  for (int64_t index : position) {
    if (auto array = dyn_cast<LLVMArrayType>(type)) {
      type = array.getElementType();
      first += countElements({index, countScalars(type)});
      continue;
    }
    ArrayRef<Type> fields = cast<LLVMStructType>(type).getBody();
    for (Type field : fields.take_front(index))
      first += countScalars(field);
    type = fields[index];
  }
  return first;
}

static Action prepareExtractValue(ExtractValueOp op, Machine &) {
  return
      [type = op.getType(), first = findMember(op.getContainer().getType(),
                                               op.getPosition())](Machine &m) {
        return m.setResult(
            m.makeValue(type, getScalars(m.operand(0)).drop_front(first)));
      };
}

static Action prepareInsertValue(InsertValueOp op, Machine &) {
  return [first = findMember(op.getType(), op.getPosition())](Machine &m) {
    Ref<Dense> whole = m.makeUnique(m.takeOperand(0));
    ArrayRef<Scalar> member = getScalars(m.operand(1));
    if (!whole || failed(m.charge(member.size() / 4)))
      return failure();
    llvm::copy(member, whole->elements.begin() + first);
    m.setResult(0, std::move(whole));
    return success();
  };
}

/// Each value that is not defined becomes one that may be any.
static LogicalResult runFreeze(FreezeOp op, Machine &m) {
  SmallVector<Scalar> scalars(getScalars(m.operand(0)));
  for (Scalar &scalar : scalars)
    if (!scalar.isDefined())
      scalar = {0, Definedness::Defined, Precision::Unspecified};
  return m.setResult(m.makeValue(op.getType(), scalars));
}

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

static Action prepareCall(CallOp op, Machine &m) {
  if (!op.getCalleeAttr())
    return [](Machine &m) { return m.callFirstOperand(); };
  auto callee =
      llvm::dyn_cast_if_present<LLVMFuncOp>(m.lookupSymbol(op.getCalleeAttr()));
  if (callee && callee.isVarArg())
    return prepareConstant(m.unsupported("a variadic call"));
  if (callee && callee.getCConv() != op.getCConv())
    return prepareConstant(
        m.undefinedBehavior("has another calling convention than its callee"));
  if (callee && !op.getOpBundleOperands().empty())
    return prepareConstant(m.unsupported("a call with operand bundles"));
  return [callee](Machine &m) { return m.callWithOperands(callee); };
}

static LogicalResult checkAssumption(Machine &m, StringRef tag,
                                     mlir::ValueRange values) {
  FailureOr<Indices> words = m.getInts(values);
  if (failed(words))
    return failure();
  Memory &memory = m.getMemory();
  if (tag == "align" && words->size() == 2 && llvm::isPowerOf2_64((*words)[1]))
    return memory.checkAlignment(Scalar::ofInt((*words)[0]), (*words)[1]);
  if (tag != "separate_storage" || words->size() != 2)
    return m.unsupported("the assumption '" + tag + "'");
  // To break this one is undefined only once both pointers are accessed.
  if (memory.findBuffer((*words)[0]) == memory.findBuffer((*words)[1]))
    return m.unsupported("separate storage within one allocation");
  return success();
}

static LogicalResult runAssume(AssumeOp op, Machine &m) {
  Scalar condition = m.operand(0).scalar;
  if (failed(m.require(condition, "a condition")))
    return failure();
  if (!condition.bits)
    return m.undefinedBehavior("assumes what is false");
  if (mlir::ArrayAttr tags = op.getOpBundleTagsAttr())
    for (auto [tag, values] :
         llvm::zip(tags.getAsValueRange<mlir::StringAttr>(),
                   op.getOpBundleOperands()))
      if (failed(checkAssumption(m, tag, values)))
        return failure();
  return success();
}

void interp::addLLVMHandlers(HandlerTable &table) {
  table.addInert<LLVMFuncOp, GlobalOp, ReturnOp, DbgDeclareOp, DbgValueOp,
                 DbgLabelOp, Prefetch>();
  table.addPrepared<ConstantOp>([](ConstantOp op, Machine &m) {
    return prepareConstant(makeLiteral(m, op.getValue(), op.getType()));
  });
  table.addPrepared<ZeroOp>([](ZeroOp op, Machine &m) {
    return prepareConstant(m.makeFilled(op.getType(), {}));
  });
  table.addPrepared<UndefOp>([](UndefOp op, Machine &m) {
    return prepareConstant(m.makeFilled(op.getType(), m.makeUninitialized()));
  });
  table.addPrepared<PoisonOp>([](PoisonOp op, Machine &m) {
    return prepareConstant(m.makeFilled(op.getType(), m.makePoison()));
  });
  table.addPrepared(prepareAddressOf);
  table.addPrepared(prepareExtractValue);
  table.addPrepared(prepareInsertValue);
  table.add(runFreeze);
  table
      .addShared<AddrSpaceCastOp, ExpectOp, ExpectWithProbabilityOp, SSACopyOp>(
          always([](Machine &m) { return m.setResult(m.operand(0)); }));

  addBranchHandlers<BrOp, CondBrOp, SwitchOp>(table);
  table.addPrepared(prepareCall);
  table.add(runAssume);
  table.addShared<UnreachableOp>(
      always([](Machine &m) { return m.undefinedBehavior("is reached"); }));
  table.addShared<Trap, DebugTrap, UBSanTrap>(always([](Machine &m) {
    return m.fault(FindingKind::RuntimeCrash, "is reached");
  }));
}
