//===- TypeReductions.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A type or an extent is shared by many ops that must agree on it, so these
// reductions change the whole program at once.
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace assay;
using namespace mlir;

static void forEachType(ModuleOp module, llvm::function_ref<void(Type)> visit) {
  AttrTypeWalker walker;
  walker.addWalk([&](Type type) { visit(type); });
  module.walk([&](Operation *op) {
    for (Type type : op->getResultTypes())
      walker.walk(type);
    for (Type type : op->getOperandTypes())
      walker.walk(type);
  });
}

static Attribute convertScalar(Attribute scalar, Type type) {
  if (auto real = dyn_cast<FloatAttr>(scalar))
    return FloatAttr::get(type, real.getValueAsDouble());
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  return IntegerAttr::get(
      type, cast<IntegerAttr>(scalar).getValue().sextOrTrunc(width));
}

/// Gives a constant another type, which has no more elements than its own.
static Attribute convertConstant(Attribute constant, Type type) {
  if (isa<IntegerAttr, FloatAttr>(constant))
    return convertScalar(constant, type);
  auto dense = dyn_cast<DenseElementsAttr>(constant);
  if (!dense || !dense.getElementType().isIntOrIndexOrFloat())
    return constant;
  auto shaped = cast<ShapedType>(type);
  SmallVector<Attribute> elements;
  int64_t count = dense.isSplat() ? 1 : shaped.getNumElements();
  for (auto next = dense.value_begin<Attribute>(); count--; ++next)
    elements.push_back(convertScalar(*next, shaped.getElementType()));
  return DenseElementsAttr::get(shaped, elements);
}

static void replaceTypes(ModuleOp module, AttrTypeReplacer &replacer) {
  module.walk([&](Operation *op) {
    for (NamedAttribute named : op->getAttrDictionary()) {
      Attribute value = named.getValue();
      auto typed = dyn_cast<TypedAttr>(value);
      if (isa<TypeAttr>(value))
        op->setAttr(named.getName(), replacer.replace(value));
      else if (typed && (op->hasTrait<OpTrait::ConstantLike>() ||
                         named.getName() == "initial_value"))
        op->setAttr(named.getName(),
                    convertConstant(value, replacer.replace(typed.getType())));
    }
    replacer.replaceElementsIn(op, /*replaceAttrs=*/false,
                               /*replaceLocs=*/false, /*replaceTypes=*/true);
  });
}

static void changeWidth(Type from, Type to, Editor &editor) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([=](Type type) -> std::optional<Type> {
    return type == from ? std::optional(to) : std::nullopt;
  });
  replaceTypes(editor.getModule(), replacer);

  SmallVector<Operation *> idle;
  editor.getModule().walk([&](CastOpInterface op) {
    if (op->getOperandTypes() == op->getResultTypes() &&
        isa<arith::ArithDialect>(op->getDialect()))
      idle.push_back(op);
  });
  for (Operation *op : idle)
    editor.replace(op, op->getOperands());
}

static void shrinkWidth(Operation *op, Editor &editor) {
  if (op != editor.getModule())
    return;
  Builder builder(op->getContext());
  forEachType(editor.getModule(), [&](Type from) {
    auto offer = [&](Type to) {
      if (from != to)
        editor.offer([=, &editor] { changeWidth(from, to, editor); });
    };
    if (isa<FloatType>(from)) {
      offer(builder.getF32Type());
    } else if (from.isSignlessInteger() && !from.isInteger(1)) {
      offer(builder.getI32Type());
      // This one is smaller only if casts fall away.
      offer(builder.getIndexType());
    }
  });
}

/// Makes the loop bounds, slice sizes and indices that matched an extent, or
/// its last index, follow it.
static void changeBounds(Operation *op, int64_t from, int64_t to) {
  auto change = [&](int64_t value) {
    if (value == from)
      return to;
    return value == from - 1 && value >= to ? to - 1 : value;
  };
  MLIRContext *context = op->getContext();
  for (NamedAttribute named : op->getAttrDictionary()) {
    Attribute value = named.getValue();
    if (auto integer = dyn_cast<IntegerAttr>(value);
        integer && integer.getType().isIndex() && named.getName() == "value") {
      value = IntegerAttr::get(integer.getType(), change(integer.getInt()));
    } else if (auto array = dyn_cast<DenseI64ArrayAttr>(value);
               array && named.getName().strref().starts_with("static")) {
      value = DenseI64ArrayAttr::get(
          context, llvm::map_to_vector(array.asArrayRef(), change));
    } else if (auto attribute = dyn_cast<AffineMapAttr>(value)) {
      AffineMap map = attribute.getValue();
      SmallVector<AffineExpr> results(map.getResults());
      for (AffineExpr &result : results)
        if (auto constant = dyn_cast<AffineConstantExpr>(result))
          result = getAffineConstantExpr(change(constant.getValue()), context);
      value = AffineMapAttr::get(AffineMap::get(
          map.getNumDims(), map.getNumSymbols(), results, context));
    }
    if (value != named.getValue())
      op->setAttr(named.getName(), value);
  }
}

static void changeExtent(int64_t from, int64_t to, bool withBounds,
                         ModuleOp module) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([=](ShapedType type) -> std::optional<Type> {
    if (!type.hasRank())
      return std::nullopt;
    SmallVector<int64_t> shape(type.getShape());
    llvm::replace(shape, from, to);
    return type.clone(shape);
  });
  replaceTypes(module, replacer);
  if (withBounds)
    module.walk([&](Operation *op) { changeBounds(op, from, to); });

  module.walk([](memref::SubViewOp view) {
    if (view.getType().getRank() == view.getSourceType().getRank())
      view.getResult().setType(memref::SubViewOp::inferResultType(
          view.getSourceType(), view.getStaticOffsets(), view.getStaticSizes(),
          view.getStaticStrides()));
  });
}

static void shrinkShape(Operation *op, Editor &editor) {
  ModuleOp module = editor.getModule();
  if (op != module)
    return;
  llvm::SetVector<int64_t> extents;
  forEachType(module, [&](Type type) {
    if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
      extents.insert_range(shaped.getShape());
  });
  for (int64_t from : extents) {
    if (from < 2)
      continue;
    for (int64_t to : {from - 1, from / 2, int64_t(2), int64_t(1)})
      for (bool withBounds : {false, true})
        if (to < from)
          editor.offer([=] { changeExtent(from, to, withBounds, module); });
  }
}

/// A bound may also be cast from an integer, or loaded from a global.
static void changeIntegers(int64_t from, int64_t to, ModuleOp module) {
  auto change = [=](const APInt &number) {
    return number.trySExtValue() == from
               ? APInt(64, to, /*isSigned=*/true)
                     .sextOrTrunc(number.getBitWidth())
               : number;
  };
  module.walk([&](Operation *op) {
    for (StringRef name : {"value", "initial_value"}) {
      if (auto scalar = op->getAttrOfType<IntegerAttr>(name))
        op->setAttr(name, IntegerAttr::get(scalar.getType(),
                                           change(scalar.getValue())));
      else if (auto dense = op->getAttrOfType<DenseIntElementsAttr>(name))
        op->setAttr(name, dense.mapValues(dense.getElementType(), change));
    }
  });
}

static void shortenLoop(Operation *op, Editor &editor) {
  constexpr uint64_t fewTrips = 8, manyTrips = 1000;
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  auto lowers = loop ? loop.getLoopLowerBounds() : std::nullopt;
  auto uppers = loop ? loop.getLoopUpperBounds() : std::nullopt;
  auto steps = loop ? loop.getLoopSteps() : std::nullopt;
  if (!lowers || !uppers || !steps)
    return;
  ModuleOp module = editor.getModule();
  for (size_t axis : llvm::seq(uppers->size())) {
    std::optional<int64_t> lower = editor.getInteger((*lowers)[axis]);
    std::optional<int64_t> upper = editor.getInteger((*uppers)[axis]);
    std::optional<int64_t> step = editor.getInteger((*steps)[axis]);
    if (!lower || !upper || !step || *step < 1 || *upper <= *lower ||
        (uint64_t(*upper) - *lower) / *step <= manyTrips)
      continue;
    for (uint64_t trips : {fewTrips, manyTrips})
      editor.offer([=, from = *upper, to = int64_t(*lower + trips * *step)] {
        if (to > 0)
          changeExtent(from, to, /*withBounds=*/true, module);
        changeIntegers(from, to, module);
      });
  }
}

void assay::addShorteningReductions(Reductions &reductions) {
  reductions.push_back({"shorten-loop",
                        "lowers the bound of a long loop wherever it occurs",
                        Reduction::Stage::Coarse, shortenLoop});
}

void assay::addTypeReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"shrink-shape", "shrinks an extent wherever it occurs", Stage::Polish,
        shrinkShape},
       {"shrink-width", "replaces a scalar type with i32, index or f32",
        Stage::Polish, shrinkWidth}});
}
