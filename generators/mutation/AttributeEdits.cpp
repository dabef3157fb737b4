//===- AttributeEdits.cpp - Edits of attributes and types -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/mutation/Site.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::mutation {

/// Varies the flags and kinds that several dialects share.
static Attribute varyEnum(Attribute old, Choices &choices) {
  using arith::FastMathFlags;
  MLIRContext *context = old.getContext();
  if (isa<arith::FastMathFlagsAttr>(old))
    return arith::FastMathFlagsAttr::get(
        context, choices.pick({FastMathFlags::none, FastMathFlags::none,
                               FastMathFlags::fast, FastMathFlags::reassoc,
                               FastMathFlags::nnan, FastMathFlags::ninf,
                               FastMathFlags::nsz, FastMathFlags::contract}));
  if (isa<arith::IntegerOverflowFlagsAttr>(old))
    return arith::IntegerOverflowFlagsAttr::get(
        context, arith::IntegerOverflowFlags(choices.below(4)));
  if (isa<vector::CombiningKindAttr>(old))
    return vector::CombiningKindAttr::get(
        context, vector::CombiningKind(choices.below(
                     vector::getMaxEnumValForCombiningKind() + 1)));
  return nullptr;
}

void changeAttribute(const Site &site) {
  DictionaryAttr attributes = site.op->getAttrDictionary();
  if (attributes.empty())
    return;
  NamedAttribute old = site.choices.pick(attributes);
  Attribute value = varyAttribute(old.getValue(), site.choices);
  if (!value)
    value = varyEnum(old.getValue(), site.choices);
  if (value)
    site.op->setAttr(old.getName(), value);
}

/// Sets or drops one of the op's own attributes, with a value that another op
/// has under that name. So it works for attributes of any dialect.
void borrowAttribute(const Site &site) {
  ArrayRef<StringAttr> names = site.op->getName().getAttributeNames();
  if (names.empty())
    return;
  StringAttr name = site.choices.pick(names);
  if (name.strref().ends_with("SegmentSizes"))
    return;
  Attribute old = site.op->getAttr(name);
  if (old && site.choices.percent(40))
    return void(site.op->removeAttr(name));
  SmallVector<Attribute> offered;
  for (Operation *model : site.models)
    if (Attribute value = model->getAttr(name); value && value != old)
      offered.push_back(value);
  if (!offered.empty())
    site.op->setAttr(name, site.choices.pick(offered));
  else if (!old)
    site.op->setAttr(name, UnitAttr::get(name.getContext()));
}

/// The number of `type` that is closest to `number`.
static Attribute convertNumber(Attribute number, Type type) {
  if (auto real = dyn_cast<FloatAttr>(number))
    return FloatAttr::get(type, real.getValueAsDouble());
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  return IntegerAttr::get(
      type, cast<IntegerAttr>(number).getValue().sextOrTrunc(width));
}

/// Gives a constant the type that its result now has.
static void refitConstant(arith::ConstantOp constant, Attribute old) {
  Type type = constant.getType(), element = getElementTypeOrSelf(type);
  if (isa<IntegerAttr, FloatAttr>(old))
    return constant->setAttr("value", convertNumber(old, type));
  auto elements = dyn_cast<DenseIntOrFPElementsAttr>(old);
  auto shaped = dyn_cast<ShapedType>(type);
  if (!elements || elements.empty() || !element.isIntOrIndexOrFloat() ||
      !shaped.hasStaticShape())
    return;
  SmallVector<Attribute> numbers;
  for (int64_t index :
       llvm::seq(elements.isSplat() ? 1 : shaped.getNumElements()))
    numbers.push_back(convertNumber(
        elements.getValues<Attribute>()[index % elements.size()], element));
  constant->setAttr("value", DenseElementsAttr::get(shaped, numbers));
}

/// Changes types in the whole program, so that its ops still agree.
static void replaceTypes(Operation *op, AttrTypeReplacer &replacer) {
  while (op->getParentOp())
    op = op->getParentOp();
  // Numbers in attributes are positions and sizes, which keep their types.
  replacer.addReplacement(
      [](Attribute attribute)
          -> std::optional<std::pair<Attribute, WalkResult>> {
        if (isa<TypedAttr>(attribute))
          return std::pair(attribute, WalkResult::skip());
        return std::nullopt;
      });
  replacer.recursivelyReplaceElementsIn(op, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  op->walk([](arith::ConstantOp constant) {
    if (constant.getValue().getType() != constant.getType())
      refitConstant(constant, constant.getValue());
  });
}

static Type pickType(const Site &site) {
  SmallVector<Type> types(site.op->getOperandTypes());
  llvm::append_range(types, site.op->getResultTypes());
  return types.empty() ? nullptr : site.choices.pick(types);
}

void changeElementType(const Site &site) {
  Type type = pickType(site);
  if (!type)
    return;
  Type from = getElementTypeOrSelf(type), to;
  Builder builder(site.op->getContext());
  if (isa<FloatType>(from))
    to = site.choices.pick<Type>({builder.getF16Type(), builder.getBF16Type(),
                                  builder.getF32Type(), builder.getF64Type()});
  else if (from.isSignlessIntOrIndex())
    to = site.choices.percent(15) ? Type(builder.getIndexType())
                                  : builder.getIntegerType(site.choices.pick(
                                        {1, 4, 8, 8, 16, 32, 64, 64}));
  else
    return;
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](Type other) -> std::optional<Type> {
    return other == from ? std::optional(to) : std::nullopt;
  });
  replaceTypes(site.op, replacer);
}

/// Changes one size wherever types have it, and perhaps the numbers that
/// equal it.
void changeSize(const Site &site) {
  auto picked = dyn_cast_or_null<ShapedType>(pickType(site));
  if (!picked || !picked.hasRank() || picked.getRank() == 0)
    return;
  int64_t from = site.choices.pick(picked.getShape());
  int64_t near = ShapedType::isDynamic(from) ? 4 : from;
  int64_t to = site.choices.pick<int64_t>(
      {near + 1, near - 1, near / 2, 0, 1, 1, 2, 3, 5, ShapedType::kDynamic});
  if (to == -1)
    return;
  auto resize = [&](ArrayRef<int64_t> old) {
    SmallVector<int64_t> sizes(old);
    llvm::replace(sizes, from, to);
    return sizes;
  };
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](ShapedType type) -> std::optional<Type> {
    if (!type.hasRank() || (isa<VectorType>(type) && to <= 0))
      return std::nullopt;
    return type.clone(resize(type.getShape()));
  });
  bool changesNumbers = to > 0 && from > 1 && site.choices.percent(70);
  if (changesNumbers) {
    replacer.addReplacement([&](DenseI64ArrayAttr array) {
      return DenseI64ArrayAttr::get(array.getContext(), resize(array));
    });
    replacer.addReplacement([&](AffineMapAttr map) {
      return AffineMapAttr::get(map.getValue().replace(
          getAffineConstantExpr(from, map.getContext()),
          getAffineConstantExpr(to, map.getContext()),
          map.getValue().getNumDims(), map.getValue().getNumSymbols()));
    });
    site.op->getParentOfType<ModuleOp>().walk([&](arith::ConstantIndexOp size) {
      if (size.value() == from)
        size.setValueAttr(IntegerAttr::get(size.getType(), to));
    });
  }
  replaceTypes(site.op, replacer);
}

} // namespace assay::mutation
