//===- Generator.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Generator.h"

#include "generators/programs/Functions.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace assay;
using namespace assay::feature;

StringRef assay::getProfileName(Profile profile) {
  static constexpr StringRef names[] = {"async", "reduction", "bufferize",
                                        "mixed", "emitc",     "schedule"};
  return names[size_t(profile)];
}

std::optional<Profile> assay::parseProfile(StringRef name) {
  for (Profile profile : allProfiles)
    if (getProfileName(profile) == name)
      return profile;
  return std::nullopt;
}

namespace {
/// A family of programs. Many passes give up at the first op that they do not
/// know, so most themes are narrow.
struct Theme {
  /// The profile that it belongs to. Mixed draws from all but EmitC.
  Profile profile;
  unsigned weight;
  FeatureSet focus;
  /// Besides the focus.
  FeatureSet always;
  /// Each of these is drawn for half of the programs, and for a fifth.
  FeatureSet often, seldom;
};
} // namespace

static constexpr FeatureSet buffers = Memory | Allocation;

static constexpr Theme themes[] = {
    {Profile::Mixed, 12, 0, 0, IndexOps | Math | Floats, Scf | Affine},
    {Profile::Mixed, 12, Scf, 0, Calls | Memory, Branches | IndexOps | Floats},
    {Profile::Mixed, 7, Branches | Calls, 0, Scf, buffers | IndexOps},
    {Profile::Mixed, 16, Affine, 0, 0, Allocation | Floats | Vectors},
    {Profile::Mixed, 10, Affine, Memory, Allocation | Aliases | Scf,
     Calls | Vectors | Parallel | Linalg | Atomics | Floats},
    {Profile::Mixed, 12, Aliases | Allocation, Memory,
     Scf | Calls | BufferResults, Branches | Linalg | Vectors | Affine},
    {Profile::Mixed, 8, Parallel, buffers, Scf | Affine | Atomics | Reductions,
     Aliases | Calls | Floats},
    {Profile::Mixed, 6, Vectors, 0, Floats, Scf | Math},
    {Profile::Mixed, 6, Vectors, buffers, Scf | Floats | Aliases,
     Affine | Calls},
    {Profile::Mixed, 4, Vectors, Tensors, Scf | Floats, Calls | Parallel},
    {Profile::Mixed, 5, Linalg, Tensors, Floats | Math, Scf},
    {Profile::Mixed, 4, Linalg, buffers, Aliases | Floats | Math, Scf | Calls},
    {Profile::Mixed, 8, 0, Scf,
     All & ~(Async | Bufferization | Kernels | Complex | Scalable),
     Async | Bufferization},
    {Profile::Mixed, 3, Complex, Floats, Calls, Scf | Math},
    {Profile::Mixed, 2, Scalable, 0, Scf, Calls | IndexOps},
    {Profile::Async, 8, Async, buffers | Atomics, Scf | AsyncInRegions | Floats,
     Calls | Aliases | Affine | Parallel | Reductions | Branches},
    {Profile::Reduction, 5, Reductions, Affine, Floats,
     buffers | Parallel | Calls | Aliases},
    {Profile::Reduction, 4, Reductions, Scf | Memory, Floats | Parallel,
     Affine | Allocation | Calls | Atomics},
    {Profile::Bufferize, 14, Tensors, Scf, Parallel | Calls,
     Linalg | Floats | Vectors | Branches},
    {Profile::Bufferize, 8, Tensors | Linalg, 0, Scf | Floats | Math,
     Parallel | Calls | Vectors},
    {Profile::Bufferize, 3, Tensors | Bufferization, buffers, Scf | Calls,
     Linalg | Parallel | Aliases},
    {Profile::EmitC, 23, 0, 0, Scf | Calls | buffers | Floats,
     Reductions | Branches},
    {Profile::EmitC, 2, BufferResults, Calls | buffers, Scf, Floats},
    {Profile::Schedule, 10, Linalg | Kernels, Tensors, Floats, Math | Scf},
    {Profile::Schedule, 3, Tensors | Kernels, Linalg, Floats | Scf, Parallel},
    {Profile::Schedule, 3, Linalg, buffers | Kernels, Floats | Aliases, Scf},
    {Profile::Schedule, 3, Vectors, Kernels | Scf, buffers | Tensors | Floats,
     Aliases},
    {Profile::Schedule, 2, Scf, buffers | Kernels, Parallel | Vectors | Aliases,
     Affine | Calls | Tensors},
};

static const Theme &drawTheme(Choices &choices, Profile profile) {
  SmallVector<unsigned, 32> weights;
  for (const Theme &theme : themes) {
    bool belongs =
        theme.profile == profile ||
        (profile == Profile::Mixed && theme.profile != Profile::EmitC);
    weights.push_back(belongs ? theme.weight : 0);
  }
  return themes[choices.weighted(weights)];
}

/// The features that the program's statements may use.
static FeatureSet drawFeatures(Choices &choices, const Theme &theme) {
  FeatureSet features = theme.focus | theme.always | Stack;
  for (FeatureSet bit = 1; bit; bit <<= 1) {
    unsigned share = theme.often & bit ? 50 : theme.seldom & bit ? 20 : 0;
    if (share && choices.percent(share))
      features |= bit;
  }
  if (features & BufferResults)
    features |= Calls;
  return theme.profile == Profile::EmitC ? features : features | BeyondC;
}

static SmallVector<Type>
drawElementTypes(MLIRContext &context, Choices &choices, FeatureSet features) {
  mlir::Builder types(&context);
  SmallVector<Type> drawn;
  if (features & Floats)
    drawn.push_back(choices.percent(30) ? types.getF64Type()
                                        : types.getF32Type());
  for (unsigned count = choices.pick({1, 1, 1, 2, 2, 3});
       drawn.size() < count;) {
    unsigned width = choices.pick({32, 32, 32, 64, 64, 16, 8, 0});
    // Conversion to EmitC breaks on a global of indices.
    if (!width && !(features & (BeyondC | BufferResults)))
      width = 8;
    drawn.push_back(width ? Type(types.getIntegerType(width))
                          : types.getIndexType());
  }
  return drawn;
}

static Style drawStyle(MLIRContext &context, Choices &choices,
                       const Theme &theme) {
  Style style;
  style.features = drawFeatures(choices, theme);
  style.focus = theme.focus;
  style.elementTypes = drawElementTypes(context, choices, style.features);
  style.usualRank = choices.pick({1, 1, 1, 2, 2});
  style.extent = style.usualRank == 1 ? choices.pick({4, 3, 5, 6, 8, 2, 7, 9})
                                      : choices.pick({3, 4, 2, 4, 5});
  style.opaquePercent = choices.pick({0, 25, 25, 50, 50, 85});
  if (style.features & BeyondC)
    style.dynamicPercent = choices.pick({0, 0, 0, 15, 50});
  style.deadPercent = choices.pick({0, 0, 5, 25});
  style.freesBuffers = choices.percent(style.features & Async     ? 90
                                       : style.features & Tensors ? 10
                                                                  : 50);
  style.printsInLoops = choices.percent(35);
  style.localConstants = choices.percent(10);
  style.maxDepth = style.focus & Async ? choices.pick({2, 3, 4, 5})
                                       : choices.pick({2, 3, 3, 4});
  style.opBudget = choices.pick({12, 20, 30, 30, 45, 45, 60, 80, 120});
  // A step rewrites one op, so the others would only cost time.
  if (style.features & Kernels) {
    style.opBudget = style.opBudget / 4 + 8;
    style.usualRank = choices.pick({2, 1, 2, 3});
    style.extent = choices.pick({4, 3, 2, 5, 6});
    style.extent = std::min<int64_t>(style.extent, style.usualRank > 2 ? 3 : 6);
  }
  style.salt = choices.below(uint64_t(1) << 28);
  return style;
}

/// Gives some ops those of their attributes that hold everywhere.
static void addHints(ProgramBuilder &b, ModuleOp module) {
  module.walk([&](Operation *op) {
    for (mlir::StringAttr name : op->getName().getAttributeNames())
      if (name == "nontemporal" && b.choices.percent(40))
        op->setAttr(name, b.ops.getBoolAttr(true));
      else if (name == "alignment" && !op->hasAttr(name) &&
               !mlir::hasEffect<mlir::MemoryEffects::Allocate>(op) &&
               !isa<mlir::SymbolOpInterface>(op) && b.choices.percent(40))
        op->setAttr(name, b.ops.getI64IntegerAttr(1));
  });
}

GeneratedProgram assay::generateProgram(MLIRContext &context, Choices &choices,
                                        const GeneratorOptions &options) {
  Style style =
      drawStyle(context, choices, drawTheme(choices, options.profile));
  // A kernel gets its inputs as arguments, and leaves set-up and observation to
  // @main, so that it holds nothing but its theme.
  bool hasKernel = choices.percent(style.features & Tensors ? 40 : 65);
  FeatureSet kernelFeatures = style.features;
  // Scalars have no other way out than a few results.
  if (choices.percent(style.focus ? 30 : 80))
    kernelFeatures |= Prints;
  style.features |= Prints;

  Location loc = mlir::NameLoc::get(mlir::StringAttr::get(&context, "main"));
  OwningModule module = ModuleOp::create(loc);
  ProgramBuilder b(*module, choices, style, options);
  mlir::OpBuilder top = b.atModuleStart();
  auto main =
      mlir::func::FuncOp::create(top, loc, "main", top.getFunctionType({}, {}));
  {
    ScopeOptions mainOptions;
    mainOptions.function = mainOptions.takesBlocks = true;
    Scope scope(b, main.addEntryBlock(), mainOptions);
    if (hasKernel) {
      emitCallOfNewFunction(b, kernelFeatures,
                            [&] { b.emitRemainingStatements(); });
      b.emitStatements(1);
    } else {
      b.emitRemainingStatements();
    }
    b.create<mlir::func::ReturnOp>();
  }
  if ((style.features & BeyondC) && b.hasHabit("hints", 8))
    addHints(b, *module);
  return {std::move(module), b.getUsedRecipes()};
}
