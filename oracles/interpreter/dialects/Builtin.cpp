//===- Builtin.cpp - The builtin and ub dialects --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/ElementOps.h"
#include "oracles/interpreter/helpers/Lowered.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace assay;
using namespace assay::interp;
using CastOp = mlir::UnrealizedConversionCastOp;

namespace {
struct Boxes : Object {
  llvm::DenseSet<const Object *> live;
  /// The contents of dead boxes that have yet to be dropped.
  SmallVector<Values, 0> orphans;
  bool isDropping = false;
};

/// Values that were cast to a type that we cannot give them, and that wait for
/// the cast back.
struct Box : Object {
  Box(Boxes &all, mlir::TypeRange types, Values values)
      : all(&all), types(types), values(std::move(values)) {
    all.live.insert(this);
  }
  /// Boxes may hold boxes to any depth, so this must not recurse.
  ~Box() override {
    all->live.erase(this);
    all->orphans.push_back(std::move(values));
    if (std::exchange(all->isDropping, true))
      return;
    while (!all->orphans.empty())
      (void)all->orphans.pop_back_val();
    all->isDropping = false;
  }

  Ref<Boxes> all;
  SmallVector<mlir::Type, 1> types;
  Values values;
  Reservation reservation;
};
} // namespace

/// Whether a value of one type is, bit for bit, a value of the other.
static bool areInterchangeable(mlir::Type from, mlir::Type to) {
  if (from == to)
    return true;
  auto fromShaped = dyn_cast<mlir::ShapedType>(from);
  auto toShaped = dyn_cast<mlir::ShapedType>(to);
  if ((fromShaped || toShaped) &&
      (from.getTypeID() != to.getTypeID() || !fromShaped.hasRank() ||
       fromShaped.getShape() != toShaped.getShape()))
    return false;
  mlir::Type fromElement = mlir::getElementTypeOrSelf(from);
  mlir::Type toElement = mlir::getElementTypeOrSelf(to);
  return fromElement == toElement ||
         (fromElement.isIntOrIndex() && toElement.isIntOrIndex() &&
          ScalarType::of(from).width == ScalarType::of(to).width);
}

/// Handlers take a value of a type that they know for what the type says.
static bool canHoldBox(mlir::Value value) {
  StringRef dialect = value.getType().getDialect().getNamespace();
  return !llvm::is_contained({"async", "builtin", "gpu", "llvm"}, dialect) ||
         llvm::all_of(value.getUsers(), llvm::IsaPred<CastOp>);
}

/// Whether a conversion to LLVM could have put a cast between these types.
static bool bridgesLowering(mlir::TypeRange from, mlir::TypeRange to) {
  auto areLowered = [](mlir::TypeRange types) {
    return llvm::all_of(types, mlir::LLVM::isCompatibleType);
  };
  return (areLowered(from) || areLowered(to)) && lowerAlike(from, to);
}

static LogicalResult runCast(CastOp op, Machine &m, bool isBridge) {
  auto refuse = [&] {
    return m.unsupported("a cast that is used before it is cast back");
  };
  Boxes &boxes = m.getState<Boxes>();
  Values inputs = m.take(op.getInputs());
  mlir::TypeRange types = op.getInputs().getTypes();
  Ref<Box> box;
  if (!inputs.empty() && boxes.live.contains(inputs[0].object.get())) {
    box = inputs[0].getAs<Box>();
    inputs = box->values;
    types = box->types;
  }
  if (llvm::equal(types, op.getResultTypes(), areInterchangeable)) {
    for (auto [input, result] : llvm::zip(inputs, op.getResults()))
      if (boxes.live.contains(input.object.get()) && !canHoldBox(result))
        return refuse();
    m.setResults(inputs);
    return success();
  }

  if (box ? bridgesLowering(types, op.getResultTypes()) : isBridge) {
    if (llvm::any_of(inputs, [&](const RuntimeValue &input) {
          return boxes.live.contains(input.object.get());
        }))
      return refuse();
    if (failed(convertLowered(m, types, op.getResultTypes(), inputs)))
      return failure();
    m.setResults(inputs);
    return success();
  }

  if (!llvm::all_of(op.getResults(), canHoldBox))
    return refuse();
  FailureOr<Reservation> reservation =
      m.reserve(sizeof(Box) + inputs.size() * sizeof(RuntimeValue));
  if (failed(reservation))
    return failure();
  box = llvm::makeIntrusiveRefCnt<Box>(boxes, types, std::move(inputs));
  box->reservation = std::move(*reservation);
  for (unsigned index = 0; index < op.getNumResults(); ++index)
    m.setResult(index, box);
  return m.charge(8);
}

void interp::addBuiltinHandlers(HandlerTable &table) {
  table.addInert<ModuleOp>();
  table.addPrepared<CastOp>([](CastOp op, Machine &) -> Action {
    return [op, isBridge = bridgesLowering(op.getInputs().getTypes(),
                                           op.getResultTypes())](Machine &m) {
      return runCast(op, m, isBridge);
    };
  });
  table.addPrepared<mlir::ub::PoisonOp>([](mlir::ub::PoisonOp op, Machine &m) {
    if (!isa<mlir::ub::PoisonAttr>(op.getValue()))
      return prepareConstant(m.unsupported("poison of a dialect's own kind"));
    return prepareConstant(m.makeFilled(op.getType(), m.makePoison()));
  });
  table.add<mlir::ub::UnreachableOp>([](mlir::ub::UnreachableOp, Machine &m) {
    return m.undefinedBehavior("is reached");
  });
}
