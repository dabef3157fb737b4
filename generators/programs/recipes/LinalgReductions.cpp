//===- LinalgReductions.cpp - Recipes for linalg ops that reduce ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Contractions, convolutions and pooling come from one table. Each is built by
// name, or as a generic that is the same or differs in some detail.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Combiners.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/recipes/Chains.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Shaped.h"
#include "generators/programs/recipes/Structured.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;
using namespace mlir;

/// Bounds the iterations of one op, which also keeps float sums exact.
static constexpr int64_t maxIterations = 160;

static Value emitAccumulation(ProgramBuilder &b, StringRef opName, Value total,
                              Value term) {
  Value operands[] = {total, term};
  if (b.choices.percent(35))
    std::swap(operands[0], operands[1]);
  return b.createNamed(opName, operands, total.getType());
}

//===----------------------------------------------------------------------===//
// Plain reductions
//===----------------------------------------------------------------------===//

static void emitReduction(StructuredBuilder &s) {
  ProgramBuilder &b = s.b;
  bool isNamed = s.needsStaticShapes = b.choices.percent(35);
  Known lead = s.drawLead(b.choices.pick({1, 2}));
  Type type = lead.getElementType();
  const Combiner &combiner = drawCombiner(b, type);
  Shape reduced = drawPermutation(b, lead.getRank());
  reduced.truncate(b.choices.between(1, lead.getRank()));
  llvm::sort(reduced);
  AffineMap identity = b.ops.getMultiDimIdentityMap(lead.getRank());
  AffineMap kept = identity.dropResults(reduced);
  if (!isNamed && kept.getNumResults() > 1 && b.choices.percent(40))
    kept = AffineMap::getPermutationMap(
               drawPermutation(b, kept.getNumResults()), b.getContext())
               .compose(kept);

  size_t count = b.choices.percent(20) ? 2 : 1;
  while (s.inputs.size() < count)
    s.addInput(type, lead.shape, combiner.terms);
  while (s.outputs.size() < count)
    s.addAccumulator(type, getOperandShape(kept, lead.shape), combiner.terms);
  auto body = [&](ArrayRef<Known> ins, ArrayRef<Known> outs) {
    SmallVector<Value> yields;
    for (auto [in, out] : llvm::zip(ins, outs)) {
      Value term = in.value;
      if (combiner.terms.isAny() && b.choices.percent(35)) {
        s.emitFreeStatements(lead.shape);
        term = drawResult(b, type).value;
      }
      yields.push_back(emitAccumulation(b, combiner.opName, out.value, term));
    }
    return yields;
  };
  if (!isNamed) {
    SmallVector<AffineMap> maps(count, identity);
    maps.append(count, kept);
    return s.finish(s.createGeneric(lead.shape, maps, body));
  }
  Operation *op = b.create<linalg::ReduceOp>(s.getInputs(), s.getOutputs(),
                                             reduced, nullptr);
  s.emitBody(op, lead.shape, body);
  s.finish(op);
}

//===----------------------------------------------------------------------===//
// Contractions, convolutions and pooling
//===----------------------------------------------------------------------===//

namespace {
struct Form {
  StructuredBuilder::NamedCreator create;
  /// A letter for each dimension of the two inputs and the output. `D`, `H` and
  /// `W` are windows: in lower case they step through the output, and `z`, `y`
  /// and `x` through the filter.
  std::array<StringRef, 3> operands;
  enum Flags {
    /// Takes `strides` and `dilations`.
    Strided = 1,
    /// Takes `indexing_maps` and `cast`.
    Mapped = 2,
    /// Ignores the values of the filter.
    Pools = 4,
    Unsigned = 8,
    /// Takes a zero point for each input.
    Quantized = 16,
  };
  unsigned flags = 0;
};

/// A form with numbers for its letters.
struct Nest {
  std::string loops;
  Shape sizes, strides, dilations;
  SmallVector<AffineMap, 3> maps;
};
} // namespace

template <typename Op>
static constexpr auto named = StructuredBuilder::createNamed<Op>;

static const Form contractions[] = {
    {named<linalg::MatmulOp>, {"mk", "kn", "mn"}, Form::Mapped},
    {named<linalg::MatmulOp>, {"mk", "kn", "mn"}},
    {named<linalg::BatchMatmulOp>, {"bmk", "bkn", "bmn"}, Form::Mapped},
    {named<linalg::BatchReduceMatmulOp>, {"bmk", "bkn", "mn"}},
    {named<linalg::MatvecOp>, {"mk", "k", "m"}},
    {named<linalg::VecmatOp>, {"k", "kn", "n"}},
    {named<linalg::BatchMatvecOp>, {"bmk", "bk", "bm"}},
    {named<linalg::BatchVecmatOp>, {"bk", "bkn", "bn"}},
    {named<linalg::BatchMmt4DOp>, {"bmkil", "bnkjl", "bmnij"}},
    {named<linalg::QuantizedMatmulOp>, {"mk", "kn", "mn"}, Form::Quantized},
    {named<linalg::QuantizedBatchMatmulOp>,
     {"bmk", "bkn", "bmn"},
     Form::Quantized},
    {named<linalg::DotOp>, {"k", "k", ""}},
    {named<linalg::Mmt4DOp>, {"mkil", "nkjl", "mnij"}},
};

static constexpr unsigned pooling = Form::Strided | Form::Pools;

static constexpr unsigned unsignedPooling = pooling | Form::Unsigned;
static constexpr unsigned quantized = Form::Strided | Form::Quantized;

static const Form convolutions[] = {
    {named<linalg::Conv1DOp>, {"W", "x", "w"}},
    {named<linalg::Conv2DOp>, {"HW", "yx", "hw"}},
    {named<linalg::Conv1DNwcWcfOp>, {"nWc", "xcf", "nwf"}, Form::Strided},
    {named<linalg::Conv1DNcwFcwOp>, {"ncW", "fcx", "nfw"}, Form::Strided},
    {named<linalg::Conv2DNhwcHwcfOp>, {"nHWc", "yxcf", "nhwf"}, Form::Strided},
    {named<linalg::Conv2DNchwFchwOp>, {"ncHW", "fcyx", "nfhw"}, Form::Strided},
    {named<linalg::Conv2DNhwcFhwcOp>, {"nHWc", "fyxc", "nhwf"}, Form::Strided},
    {named<linalg::Conv2DNgchwGfchwOp>,
     {"ngcHW", "gfcyx", "ngfhw"},
     Form::Strided},
    {named<linalg::DepthwiseConv1DNcwCwOp>,
     {"ncW", "cx", "ncw"},
     Form::Strided},
    {named<linalg::DepthwiseConv1DNwcWcmOp>,
     {"nWc", "xcm", "nwcm"},
     Form::Strided},
    {named<linalg::DepthwiseConv2DNchwChwOp>,
     {"ncHW", "cyx", "nchw"},
     Form::Strided},
    {named<linalg::DepthwiseConv1DNwcWcOp>,
     {"nWc", "xc", "nwc"},
     Form::Strided},
    {named<linalg::DepthwiseConv2DNhwcHwcOp>,
     {"nHWc", "yxc", "nhwc"},
     Form::Strided},
    {named<linalg::DepthwiseConv2DNhwcHwcmOp>,
     {"nHWc", "yxcm", "nhwcm"},
     Form::Strided},
    {named<linalg::PoolingNwcSumOp>, {"nWc", "x", "nwc"}, pooling},
    {named<linalg::PoolingNcwMaxOp>, {"ncW", "x", "ncw"}, pooling},
    {named<linalg::PoolingNcwSumOp>, {"ncW", "x", "ncw"}, pooling},
    {named<linalg::PoolingNwcMaxOp>, {"nWc", "x", "nwc"}, pooling},
    {named<linalg::PoolingNwcMinOp>, {"nWc", "x", "nwc"}, pooling},
    {named<linalg::PoolingNchwSumOp>, {"ncHW", "yx", "nchw"}, pooling},
    {named<linalg::PoolingNchwMaxOp>, {"ncHW", "yx", "nchw"}, pooling},
    {named<linalg::PoolingNhwcSumOp>, {"nHWc", "yx", "nhwc"}, pooling},
    {named<linalg::PoolingNhwcMaxOp>, {"nHWc", "yx", "nhwc"}, pooling},
    {named<linalg::PoolingNhwcMinOp>, {"nHWc", "yx", "nhwc"}, pooling},
    {named<linalg::PoolingNdhwcSumOp>, {"nDHWc", "zyx", "ndhwc"}, pooling},
    {named<linalg::PoolingNdhwcMaxOp>, {"nDHWc", "zyx", "ndhwc"}, pooling},
    {named<linalg::PoolingNdhwcMinOp>, {"nDHWc", "zyx", "ndhwc"}, pooling},
    {named<linalg::PoolingNwcMaxUnsignedOp>,
     {"nWc", "x", "nwc"},
     unsignedPooling},
    {named<linalg::PoolingNwcMinUnsignedOp>,
     {"nWc", "x", "nwc"},
     unsignedPooling},
    {named<linalg::PoolingNhwcMaxUnsignedOp>,
     {"nHWc", "yx", "nhwc"},
     unsignedPooling},
    {named<linalg::PoolingNhwcMinUnsignedOp>,
     {"nHWc", "yx", "nhwc"},
     unsignedPooling},
    {named<linalg::Conv3DOp>, {"DHW", "zyx", "dhw"}},
    {named<linalg::Conv3DNdhwcDhwcfOp>,
     {"nDHWc", "zyxcf", "ndhwf"},
     Form::Strided},
    {named<linalg::DepthwiseConv3DNdhwcDhwcOp>,
     {"nDHWc", "zyxc", "ndhwc"},
     Form::Strided},
    {named<linalg::Conv2DNhwgcGfhwcOp>,
     {"nHWgc", "gfyxc", "nhwgf"},
     Form::Strided},
    {named<linalg::Conv2DNhwcHwcfQOp>, {"nHWc", "yxcf", "nhwf"}, quantized},
    {named<linalg::Conv2DNhwcFhwcQOp>, {"nHWc", "fyxc", "nhwf"}, quantized},
    {named<linalg::DepthwiseConv2DNhwcHwcQOp>,
     {"nHWc", "yxc", "nhwc"},
     quantized},
};

static void shuffle(ProgramBuilder &b, std::string &letters) {
  std::string before = letters;
  for (auto [letter, from] :
       llvm::zip(letters, drawPermutation(b, letters.size())))
    letter = before[from];
}

/// Names the loops, the output's first, and gives them sizes: those of `lead`
/// where it can be the first input.
static Nest drawLoops(ProgramBuilder &b, const Form &form, const Known &lead,
                      bool shufflesLoops) {
  Nest nest;
  for (char letter :
       (form.operands[2] + form.operands[1] + form.operands[0]).str())
    if (llvm::isLower(letter) && !llvm::is_contained(nest.loops, letter))
      nest.loops += letter;
  if (shufflesLoops)
    shuffle(b, nest.loops);
  bool fits = int64_t(form.operands[0].size()) == lead.getRank() &&
              lead.getNumElements() <= maxIterations / 4;
  int64_t room = maxIterations / (fits ? lead.getNumElements() : 1);
  // Equal sizes let a wrong match of the dimensions pass the verifier.
  int64_t usual = b.choices.pick({2, 3, 2, 4});
  for (char letter : nest.loops) {
    size_t dim = form.operands[0].find(letter);
    if (fits && dim != StringRef::npos) {
      nest.sizes.push_back(lead.shape[dim]);
      continue;
    }
    int64_t size = b.choices.percent(45) ? b.choices.between(1, 3) : usual;
    nest.sizes.push_back(std::min(size, room));
    room /= nest.sizes.back();
  }
  return nest;
}

static AffineMap drawMap(ProgramBuilder &b, Nest &nest, StringRef letters,
                         bool isStrided) {
  auto getLoop = [&](char letter) {
    return b.ops.getAffineDimExpr(nest.loops.find(letter));
  };
  SmallVector<AffineExpr> results;
  for (char letter : letters) {
    if (llvm::isLower(letter)) {
      results.push_back(getLoop(letter));
      continue;
    }
    nest.strides.push_back(isStrided && b.choices.percent(30) ? 2 : 1);
    nest.dilations.push_back(isStrided && b.choices.percent(30) ? 2 : 1);
    results.push_back(getLoop(llvm::toLower(letter)) * nest.strides.back() +
                      getLoop(letter == 'D'   ? 'z'
                              : letter == 'H' ? 'y'
                                              : 'x') *
                          nest.dilations.back());
  }
  return AffineMap::get(nest.loops.size(), 0, results, b.getContext());
}

static Value emitPromotion(ProgramBuilder &b, const Known &from, Type to) {
  if (from.type == to || getBitWidth(from.type) >= getBitWidth(to) ||
      to.isFloat() || !b.choices.percent(40))
    return convert(b, from, to).value;
  return b.createNamed("arith.extui", from.value, to);
}

/// Mostly the body that the named op has. Each part of it may be another.
static Value emitFormBody(ProgramBuilder &b, const Form &form,
                          ArrayRef<Known> ins, const Known &total) {
  Type type = total.type;
  bool isFloat = type.isFloat();
  auto varies = [&] { return b.choices.percent(12); };
  auto getFactor = [&](size_t index) {
    Value factor = emitPromotion(b, ins[varies() ? 1 - index : index], type);
    return varies() ? emitUnary(b, factor) : factor;
  };
  Value term = getFactor(0);
  if (!(form.flags & Form::Pools)) {
    Value other = getFactor(1);
    StringRef name = varies()  ? drawBinaryName(b, type)
                     : isFloat ? "arith.mulf"
                               : "arith.muli";
    term = emitAccumulation(b, name, term, other);
    if (varies())
      term = emitUnary(b, term);
  }
  if (varies())
    return b.createNamed(isFloat ? "arith.subf" : "arith.subi",
                         {total.value, term}, type);
  StringRef name = isFloat ? "arith.addf" : "arith.addi";
  if (form.flags & Form::Pools || varies())
    if (StringRef other = drawCombiner(b, type).opName; other != "arith.mulf")
      name = other;
  return emitAccumulation(b, name, total.value, term);
}

static void emitForm(StructuredBuilder &s, const Form &form, bool hasWindows) {
  ProgramBuilder &b = s.b;
  enum { Named, Generic, Contract };
  size_t spelling = b.choices.weighted({4, 5, hasWindows ? 0U : 1U});
  Known lead = s.drawLead();
  Nest nest =
      drawLoops(b, form, lead, spelling != Named && b.choices.percent(25));
  for (auto [index, operand] : llvm::enumerate(form.operands)) {
    std::string letters = operand.str();
    if (spelling != Named && b.choices.percent(20))
      shuffle(b, letters);
    else if (form.flags & Form::Mapped && index < 2 && b.choices.percent(30))
      std::swap(letters.back(), letters[letters.size() - 2]);
    nest.maps.push_back(drawMap(
        b, nest, letters, spelling != Named || form.flags & Form::Strided));
  }

  Type type = withoutIndex(lead.getElementType());
  if (type.isFloat() && form.flags & (Form::Unsigned | Form::Quantized))
    type = b.ops.getI32Type();
  Type inputType = type;
  if (b.choices.percent(20))
    inputType = b.ops.getIntegerType(b.choices.pick({8, 16, 32}));
  for (AffineMap map : ArrayRef(nest.maps).drop_back())
    s.addInput(inputType, getOperandShape(map, nest.sizes), getSummable(type));
  while (spelling == Named && form.flags & Form::Quantized &&
         s.inputs.size() < 4)
    s.addScalarInput(b.ops.getI32Type());
  s.addAccumulator(type, getOperandShape(nest.maps.back(), nest.sizes),
                   getSummable(type));

  if (spelling == Generic)
    return s.finish(s.createGeneric(
        nest.sizes, nest.maps, [&](ArrayRef<Known> ins, ArrayRef<Known> outs) {
          return SmallVector<Value>{emitFormBody(b, form, ins, outs[0])};
        }));

  SmallVector<NamedAttribute> attributes;
  bool isMapped = spelling == Contract || form.flags & Form::Mapped;
  if (isMapped && inputType != type && !type.isFloat() && b.choices.percent(50))
    attributes.push_back(
        {"cast", linalg::TypeFnAttr::get(b.getContext(),
                                         linalg::TypeFn::cast_unsigned)});
  ArrayAttr maps = b.ops.getAffineMapArrayAttr(nest.maps);
  if (spelling == Contract)
    return s.finish(b.create<linalg::ContractOp>(
        s.getResultTypes(), s.getInputs(), s.getOutputs(), maps, attributes));
  if (isMapped)
    attributes.push_back({"indexing_maps", maps});
  if (form.flags & Form::Strided) {
    attributes.push_back({"strides", b.ops.getI64TensorAttr(nest.strides)});
    attributes.push_back({"dilations", b.ops.getI64TensorAttr(nest.dilations)});
  }
  s.finish(form.create(s, attributes));
}

void assay::addLinalgReductionRecipes(RecipeList &recipes) {
  addStructuredRecipes(recipes, "reduction", 5, emitReduction);
  addStructuredRecipes(recipes, "contraction", 7, [](StructuredBuilder &s) {
    emitForm(s, s.b.favour("contraction", contractions), /*hasWindows=*/false);
  });
  addStructuredRecipes(recipes, "convolution", 5, [](StructuredBuilder &s) {
    emitForm(s, s.b.favour("convolution", convolutions), /*hasWindows=*/true);
  });
}
