//===- Forms.cpp - What is special about one op ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Forms.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/Support/Regex.h"

using namespace assay;
using namespace mlir;

static void describeType(Type type, Words &words) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return;
  if (shaped.getElementType().isIndex())
    words.insert("of-index");
  if (!shaped.hasStaticShape())
    words.insert("dynamic");
  else if (shaped.getRank() == 0)
    words.insert("rank-0");
  if (auto buffer = dyn_cast<MemRefType>(type)) {
    if (!buffer.getLayout().isIdentity())
      words.insert("layout");
    if (buffer.getMemorySpace())
      words.insert("memory-space");
  }
}

static void describeMap(AffineMap map, Words &words) {
  map.walkExprs([&](AffineExpr expr) {
    if (expr.getKind() == AffineExprKind::Add)
      words.insert("map-sum");
    else if (isa<AffineBinaryOpExpr>(expr) &&
             expr.getKind() != AffineExprKind::Mul)
      words.insert("map-division");
  });
}

/// An enumeration prints as `#dialect.name<value>`.
static void describeAttribute(NamedAttribute named, Words &words) {
  Attribute value = named.getValue();
  value.walk([&](AffineMapAttr map) { describeMap(map.getValue(), words); });
  if (auto flag = dyn_cast<BoolAttr>(value);
      isa<UnitAttr>(value) || (flag && flag.getValue()))
    words.insert(named.getName().str());
  static const llvm::Regex enumeration("^#[a-z_.<]+[< ]([a-zA-Z_, ]+)>$");
  std::string text;
  llvm::raw_string_ostream(text) << value;
  if (SmallVector<StringRef> parts; enumeration.match(text, &parts) &&
                                    parts[1] != "none" && parts[1] != "add")
    words.insert((named.getName().strref() + "=" + parts[1]).str());
}

static bool isAllOnes(ArrayRef<OpFoldResult> values) {
  return llvm::all_of(values, isOneInteger);
}

Words assay::describeForm(Operation *op) {
  Words words;
  for (Type type : op->getOperandTypes())
    describeType(type, words);
  for (Type type : op->getResultTypes())
    describeType(type, words);
  for (NamedAttribute named : op->getAttrDictionary())
    if (op->getInherentAttr(named.getName()))
      describeAttribute(named, words);

  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  if ((transfer && transfer.getMask()) ||
      isa_and_present<vector::MaskOp>(op->getParentOp()))
    words.insert("masked");
  if (transfer && !transfer.getPermutationMap().isMinorIdentity())
    words.insert("permuted");
  if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op)) {
    if (!isAllOnes(slice.getMixedStrides()))
      words.insert("strides");
    auto dropsDimensions = [&](Type type) {
      auto shaped = dyn_cast<ShapedType>(type);
      return shaped && shaped.hasRank() &&
             size_t(shaped.getRank()) < slice.getStaticSizes().size();
    };
    if (llvm::any_of(op->getOperandTypes(), dropsDimensions) ||
        llvm::any_of(op->getResultTypes(), dropsDimensions))
      words.insert("rank-reducing");
  }
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
    if (auto steps = loop.getLoopSteps(); steps && !isAllOnes(*steps))
      words.insert("step");
    if (op->getNumResults() > 0)
      words.insert("loop-results");
    if (op->getParentOfType<LoopLikeOpInterface>())
      words.insert("nest");
  }
  return words;
}

StringRef assay::nameTrait(Operation *op) {
  auto isBuffer = llvm::IsaPred<BaseMemRefType>;
  bool takesBuffer = llvm::any_of(op->getOperandTypes(), isBuffer);
  if (llvm::any_of(op->getResultTypes(), isBuffer) &&
      (takesBuffer || op->getNumRegions() > 0))
    return "alias";
  if (isa<async::ExecuteOp, async::CallOp, async::CoroBeginOp>(op))
    return "task";
  if (isa<scf::ForallOp, scf::ParallelOp, affine::AffineParallelOp>(op))
    return "parallel";
  if (isa<LoopLikeOpInterface>(op))
    return "loop";
  if (op->hasSuccessors())
    return "branch";
  if (isa<RegionBranchOpInterface>(op))
    return "conditional";
  return takesBuffer ? "access" : "";
}

bool assay::isControlFlow(Operation *op) {
  return !llvm::is_contained({"", "alias", "access"}, nameTrait(op));
}

bool assay::isNearLimitOfType(Operation *op) {
  APInt value;
  return matchPattern(op, m_ConstantInt(&value)) && value.getBitWidth() >= 8 &&
         value.getSignificantBits() + 1 >= value.getBitWidth();
}

bool assay::isOftenIncidental(StringRef word) {
  return llvm::is_contained(
      {"loop", "nest", "loop-results", "conditional", "layout", "of-index"},
      word);
}

StringRef assay::nameFamily(Operation *op) {
  StringRef name = op->getName().getStringRef();
  static const std::pair<StringRef, llvm::Regex> families[] = {
      {"division",
       llvm::Regex("^(arith|index)\\.(ceil|floor)?(div|rem)[su]i?$")},
      {"min-max", llvm::Regex("^(arith|index)\\.(min|max)[su]i?$")},
      {"shift", llvm::Regex("^(arith|index)\\.sh[lr]")},
      {"wrapping", llvm::Regex("^(arith|index)\\.(add|sub|mul)i?$")},
      {"math", llvm::Regex("^(arith\\.negf$|math\\.)")}};
  for (const auto &[family, members] : families)
    if (members.match(name))
      return family;
  return name;
}
