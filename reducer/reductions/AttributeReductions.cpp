//===- AttributeReductions.cpp --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

static SmallVector<int64_t> getSmallerNumbers(int64_t value) {
  if (value == 0)
    return {};
  uint64_t magnitude = llvm::AbsoluteValue(value);
  int64_t sign = value < 0 ? -1 : 1;
  llvm::SetVector<int64_t> numbers;
  for (int64_t number :
       {int64_t(0), int64_t(1), sign, 2 * sign,
        value / (int64_t(1) << (llvm::bit_width(magnitude) / 2)), value / 2,
        magnitude <= 16 ? value - sign : 0})
    if (number != value && llvm::AbsoluteValue(number) <= magnitude)
      numbers.insert(number);
  return SmallVector<int64_t>(numbers.getArrayRef());
}

static SmallVector<Attribute> getSmallerScalars(Attribute attribute) {
  SmallVector<Attribute> smaller;
  if (auto integer = dyn_cast<IntegerAttr>(attribute)) {
    if (auto value = integer.getValue().trySExtValue())
      for (int64_t number : getSmallerNumbers(*value))
        if (llvm::isIntN(integer.getValue().getBitWidth(), number))
          smaller.push_back(IntegerAttr::get(integer.getType(), number));
  } else if (auto real = dyn_cast<FloatAttr>(attribute)) {
    for (double number : {0.0, 1.0, 2.0, std::trunc(real.getValueAsDouble())})
      if (!std::isnan(number))
        smaller.push_back(FloatAttr::get(real.getType(), number));
  }
  return smaller;
}

static SmallVector<Attribute> getSmallerElements(DenseElementsAttr dense) {
  SmallVector<Attribute> smaller;
  Type element = dense.getElementType();
  if (dense.empty() || !element.isIntOrIndexOrFloat())
    return smaller;
  Attribute first = *dense.value_begin<Attribute>();
  for (Attribute scalar : getSmallerScalars(first))
    smaller.push_back(DenseElementsAttr::get(dense.getType(), scalar));
  if (dense.isSplat())
    return smaller;
  smaller.push_back(DenseElementsAttr::get(dense.getType(), first));

  // Where the elements must differ, counting up reads best.
  SmallVector<Attribute> ramp;
  for (int64_t index = 0; index < dense.size(); ++index) {
    if (isa<FloatType>(element))
      ramp.push_back(FloatAttr::get(element, double(index)));
    else
      ramp.push_back(IntegerAttr::get(
          element, element.isInteger(1) ? index % 2 : index % 128));
  }
  smaller.push_back(DenseElementsAttr::get(dense.getType(), ramp));
  return smaller;
}

static SmallVector<AffineExpr> getSimplerExprs(AffineExpr expr) {
  SmallVector<AffineExpr> simpler;
  MLIRContext *context = expr.getContext();
  if (auto constant = dyn_cast<AffineConstantExpr>(expr)) {
    for (int64_t number : getSmallerNumbers(constant.getValue()))
      simpler.push_back(getAffineConstantExpr(number, context));
    return simpler;
  }
  simpler.push_back(getAffineConstantExpr(0, context));
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return simpler;
  AffineExpr left = binary.getLHS(), right = binary.getRHS();
  simpler.append({left, right});
  for (AffineExpr part : getSimplerExprs(left))
    simpler.push_back(getAffineBinaryOpExpr(expr.getKind(), part, right));
  for (AffineExpr part : getSimplerExprs(right))
    if (part != 0)
      simpler.push_back(getAffineBinaryOpExpr(expr.getKind(), left, part));
  return simpler;
}

static SmallVector<Attribute> getSimplerMaps(AffineMap map, bool isMinOrMax) {
  SmallVector<Attribute> simpler;
  for (auto [index, result] : llvm::enumerate(map.getResults())) {
    if (isMinOrMax && map.getNumResults() > 1)
      simpler.push_back(AffineMapAttr::get(map.dropResult(index)));
    for (AffineExpr expr : getSimplerExprs(result))
      simpler.push_back(
          AffineMapAttr::get(map.dropResult(index).insertResult(expr, index)));
  }
  return simpler;
}

static void offerEach(Operation *op, StringAttr name,
                      ArrayRef<Attribute> values, Editor &editor) {
  for (Attribute value : values)
    editor.offer([=] { op->setAttr(name, value); });
}

static void shrinkConstant(Operation *op, Editor &editor) {
  for (NamedAttribute named : op->getAttrDictionary()) {
    if (named.getName() != "value" && named.getName() != "initial_value")
      continue;
    auto dense = dyn_cast<DenseElementsAttr>(named.getValue());
    offerEach(op, named.getName(),
              dense ? getSmallerElements(dense)
                    : getSmallerScalars(named.getValue()),
              editor);
  }
}

/// Also shrinks the bounds of affine loops, which are maps.
static void simplifyMap(Operation *op, Editor &editor) {
  if (!isa_and_present<affine::AffineDialect>(op->getDialect()))
    return;
  bool isMinOrMax =
      isa<affine::AffineMinOp, affine::AffineMaxOp, affine::AffineForOp>(op);
  for (NamedAttribute named : op->getAttrDictionary())
    if (auto map = dyn_cast<AffineMapAttr>(named.getValue()))
      offerEach(op, named.getName(), getSimplerMaps(map.getValue(), isMinOrMax),
                editor);
}

/// Writes the run-time value of an operand into the map that takes it.
static void dropMapOperand(Operation *op, Editor &editor) {
  if (!isa_and_present<affine::AffineDialect>(op->getDialect()))
    return;
  auto offerAll = [&](StringRef name, AffineMap map, unsigned first) {
    for (unsigned input = 0; input < map.getNumInputs(); ++input)
      editor.offer([=, &editor] {
        MLIRContext *context = op->getContext();
        AffineExpr known = getAffineConstantExpr(
            editor.getInteger(op->getOperand(first + input)).value_or(0),
            context);
        SmallVector<AffineExpr> dims, symbols;
        unsigned numDims = 0, numSymbols = 0;
        for (unsigned index = 0; index < map.getNumInputs(); ++index) {
          if (index < map.getNumDims())
            dims.push_back(
                index == input ? known : getAffineDimExpr(numDims++, context));
          else
            symbols.push_back(index == input
                                  ? known
                                  : getAffineSymbolExpr(numSymbols++, context));
        }
        op->setAttr(name, AffineMapAttr::get(map.replaceDimsAndSymbols(
                              dims, symbols, numDims, numSymbols)));
        editor.dropOperand(op, first + input);
      });
  };
  if (auto loop = dyn_cast<affine::AffineForOp>(op)) {
    offerAll("lowerBoundMap", loop.getLowerBoundMap(), 0);
    offerAll("upperBoundMap", loop.getUpperBoundMap(),
             loop.getLowerBoundMap().getNumInputs());
  } else if (auto map = op->getAttrOfType<AffineMapAttr>("map")) {
    offerAll("map", map.getValue(),
             op->getNumOperands() - map.getValue().getNumInputs());
  }
}

/// Shrinks steps, and the static bounds, offsets and sizes of any op.
static void shrinkBound(Operation *op, Editor &editor) {
  for (NamedAttribute named : op->getAttrDictionary()) {
    if (named.getName() == "step")
      offerEach(op, named.getName(), getSmallerScalars(named.getValue()),
                editor);
    auto array = dyn_cast<DenseI64ArrayAttr>(named.getValue());
    if (!array || !named.getName().strref().starts_with("static"))
      continue;
    for (auto [index, value] : llvm::enumerate(array.asArrayRef())) {
      if (ShapedType::isDynamic(value))
        continue;
      for (int64_t number : getSmallerNumbers(value)) {
        if (number == 0 && named.getName() == "static_strides")
          continue;
        SmallVector<int64_t> changed(array.asArrayRef());
        changed[index] = number;
        offerEach(op, named.getName(),
                  DenseI64ArrayAttr::get(op->getContext(), changed), editor);
      }
    }
  }
}

static void dropAttribute(Operation *op, Editor &editor) {
  MLIRContext *context = op->getContext();
  for (NamedAttribute named : op->getDiscardableAttrs())
    editor.offer([=] { op->removeDiscardableAttr(named.getName()); });
  for (NamedAttribute named : op->getAttrDictionary()) {
    Attribute plain;
    if (isa<arith::IntegerOverflowFlagsAttr>(named.getValue()))
      plain = arith::IntegerOverflowFlagsAttr::get(context, {});
    else if (isa<arith::FastMathFlagsAttr>(named.getValue()))
      plain = arith::FastMathFlagsAttr::get(context, {});
    else if (isa<vector::CombiningKindAttr>(named.getValue()))
      plain =
          vector::CombiningKindAttr::get(context, vector::CombiningKind::ADD);
    else if (named.getName() != "alignment" && !isa<UnitAttr>(named.getValue()))
      continue;
    if (plain != named.getValue() && op->getPropertiesStorageSize())
      editor.offer([=] { op->setInherentAttr(named.getName(), plain); });
  }
}

/// Runtime verification quotes whole ops in its messages.
static void dropMessage(Operation *op, Editor &editor) {
  auto assertion = dyn_cast<cf::AssertOp>(op);
  if (assertion && !assertion.getMsg().empty())
    editor.offer([=]() mutable { assertion.setMsg(""); });
}

void assay::addAttributeReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"drop-map-operand", "writes an operand's value into its affine map",
        Stage::Fine, dropMapOperand},
       {"simplify-map", "simplifies an affine index or loop bound", Stage::Fine,
        simplifyMap},
       {"drop-attribute", "drops a flag or an optional attribute", Stage::Fine,
        dropAttribute},
       {"drop-message", "drops the message of an assertion", Stage::Polish,
        dropMessage},
       {"shrink-bound", "shrinks a static bound, step, offset or size",
        Stage::Fine, shrinkBound},
       {"shrink-constant", "shrinks a constant, and so also trip counts",
        Stage::Polish, shrinkConstant}});
}
