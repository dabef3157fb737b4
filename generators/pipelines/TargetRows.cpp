//===- TargetRows.cpp - Conversions to LLVM and to EmitC ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These are drawn seldom, since the routes by which the harness completes a
// lowering run them too.
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/ProgramContents.h"
#include "generators/pipelines/Rows.h"

#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/DepthFirstIterator.h"

using namespace assay;
using Target = PassContract::Target;

/// Looks for a number beyond 32 bits in a program that has masks or transfers.
static Violation findWideMaskBound(ModuleOp module) {
  if (!ProgramContents::of(module).hasAny({"vector.create_mask",
                                           "vector.transfer_read",
                                           "vector.transfer_write"}))
    return std::nullopt;
  auto stopIfWide = [](mlir::DenseIntElementsAttr numbers) {
    return mlir::WalkResult(
        llvm::failure(numbers.getElementType().isIndex() &&
                      llvm::any_of(numbers, [](const llvm::APInt &n) {
                        return !n.isSignedIntN(32);
                      })));
  };
  return findOp(
      module,
      "holds an index beyond 32 bits, and force-32bit-vector-indices "
      "assumes that no mask gets one",
      [&](Operation *op) {
        auto number = op->getAttrOfType<mlir::IntegerAttr>("value");
        if (number && number.getType().isIndex())
          return !llvm::isInt<32>(number.getInt());
        return op->getAttrDictionary().walk(stopIfWide).wasInterrupted();
      });
}

static void requireMachineIndex(const PassStep &step, PassContract &contract) {
  StringRef width = step.getOption("index-bitwidth").value_or("0");
  if (width != "0" && width != "64")
    addPrecondition(contract, [](ModuleOp module) {
      auto usesIndex = llvm::IsaPred<mlir::IndexType, mlir::BaseMemRefType>;
      return findOp(module,
                    "uses indices, and index-bitwidth differs from the 64 bits "
                    "of this target",
                    [&](Operation *op) {
                      return llvm::any_of(
                          llvm::concat<mlir::Type>(op->getOperandTypes(),
                                                   op->getResultTypes()),
                          [&](mlir::Type type) {
                            return usesIndex(type) ||
                                   usesIndex(mlir::getElementTypeOrSelf(type));
                          });
                    });
    });
}

static Violation findHighLevelAsync(ModuleOp module) {
  return findOp(
      module, "must be lowered to the async runtime first", [](Operation *op) {
        StringRef name = op->getName().getStringRef();
        return name.consume_front("async.") && !name.starts_with("runtime.") &&
               !name.starts_with("coro.");
      });
}

/// Looks for one of `names`, which become several blocks, in an op that allows
/// only one.
static auto findConfined(SmallVector<StringRef> names) {
  return [names](ModuleOp module) {
    return findOp(
        module, "lies in an op that must be lowered first", [&](Operation *op) {
          if (!llvm::is_contained(names, op->getName().getStringRef()))
            return false;
          Operation *parent = op->getParentOp();
          return !isa<mlir::FunctionOpInterface>(parent) &&
                 !llvm::is_contained(names, parent->getName().getStringRef());
        });
  };
}

static bool hasUnreachableBlock(Operation *op) {
  return llvm::any_of(op->getRegions(), [](mlir::Region &region) {
    return region.getBlocks().size() > 1 &&
           size_t(llvm::range_size(llvm::depth_first(&region.front()))) <
               region.getBlocks().size();
  });
}

static Violation findUnreachableBlock(ModuleOp module) {
  return findOp(module,
                "has an unreachable block, which dialect conversion skips by "
                "design; nothing says who must remove it",
                hasUnreachableBlock);
}

void assay::addLLVMRows(PassCatalog &catalog) {
  // Their lowerings expect the other dialects' types and ops, not casts.
  constexpr StringRef highLevel =
      "tensor-type linalg affine bufferization async.execute async.func "
      "async.await async.await_all";
  constexpr StringRef views =
      "memref.subview memref.expand_shape memref.collapse_shape memref.realloc";
  constexpr StringRef scope = "memref.alloca_scope";
  constexpr StringRef atomicRegion = "memref.generic_atomic_rmw";

  for (StringRef dialect : {"arith", "index", "ub"})
    RowBuilder(catalog, ("convert-" + dialect + "-to-llvm").str())
        .weight(2)
        .lowers(dialect)
        .avoids(highLevel)
        .convertsTo(Target::LLVM)
        .option("index-bitwidth", "64", 15)
        .adapt(requireMachineIndex);
  RowBuilder(catalog, "convert-math-to-llvm")
      .weight(2)
      .lowers("math")
      .avoids(highLevel)
      .convertsTo(Target::LLVM)
      .option("approximate-log1p", "false")
      .inexact();
  RowBuilder(catalog, "convert-vector-to-llvm")
      .weight(3)
      .lowers("vector-type")
      .avoids(highLevel)
      .avoids("vector.mask vector.multi_reduction vector.transfer_read "
              "vector.transfer_write")
      .convertsTo(Target::LLVM)
      .flag("reassociate-fp-reductions", 20)
      .option("force-32bit-vector-indices", "false", 40)
      .option("vector-contract-lowering", "outerproduct|parallelarith|llvmintr")
      .option("vector-transpose-lowering", "shuffle1d|shuffle16x16|llvmintr")
      .inexactWith("reassociate-fp-reductions")
      .adapt([](const PassStep &step, PassContract &contract) {
        if (step.isEnabled("force-32bit-vector-indices", /*byDefault=*/true))
          addPrecondition(contract, findWideMaskBound);
      })
      .unsafeWith("use-vector-alignment", true,
                  "assumes that every access is aligned to its vector",
                  "memref-type");
  RowBuilder(catalog, "convert-async-to-llvm")
      .weight(2)
      .needs("async.runtime.drop_ref")
      .avoids(highLevel)
      .removes("async")
      .assumes(findHighLevelAsync)
      .convertsTo(Target::LLVM);
  RowBuilder(catalog, "finalize-memref-to-llvm")
      .weight(2)
      .lowers("memref")
      .avoids(highLevel)
      .avoids(views)
      .avoids("scf vector-type async")
      .convertsTo(Target::LLVM)
      .flag("use-aligned-alloc")
      .assumes(findConfined({scope, atomicRegion}))
      .adapt(requireMachineIndex)
      .unsafeWith("use-generic-functions", true,
                  "calls an allocator that the program must bring",
                  "memref.alloc memref.dealloc");
  RowBuilder(catalog, "convert-cf-to-llvm")
      .weight(2)
      .lowers("cf")
      .avoids(highLevel)
      .avoids("scf async")
      .assumes(findConfined({"cf.assert"}))
      .contestedOn(findUnreachableBlock)
      // A branch that carries a tensor.
      .refuses("failed to legalize operation 'cf.")
      .convertsTo(Target::LLVM)
      .adapt(requireMachineIndex);
  RowBuilder(catalog, "convert-func-to-llvm")
      .weight(2)
      .lowers("func")
      .avoids(highLevel)
      .avoids("scf async vector-type")
      .convertsTo(Target::LLVM)
      .adapt(requireMachineIndex)
      .contestedOn(findUnreachableBlock)
      .unsafeWith("use-bare-ptr-memref-call-conv", true,
                  "changes how the runner's library is called", "memref-type");
  RowBuilder(catalog, "convert-to-llvm")
      .weight(2)
      .needs("func")
      .avoids(highLevel)
      .avoids(views)
      .avoids("scf async vector-type")
      .removes("arith cf func index math memref ub")
      .convertsTo(Target::LLVM)
      .assumes(findConfined({scope, atomicRegion, "cf.assert"}))
      .contestedOn(findUnreachableBlock)
      .flag("dynamic", 20)
      .option("allow-pattern-rollback", "false");
}

void assay::addEmitCRows(PassCatalog &catalog) {
  // Each conversion covers only a part of its dialect.
  constexpr StringRef unsupported = "failed to legalize";
  constexpr StringRef beyondC =
      "beyond-c linalg affine async index ub bufferization scf.parallel "
      "scf.forall scf.execute_region cf.switch cf.assert";

  for (StringRef dialect : {"arith", "math", "scf", "memref", "func"})
    RowBuilder(catalog, ("convert-" + dialect + "-to-emitc").str())
        .weight(0)
        .lowers(dialect)
        .avoids(beyondC)
        .avoids(compoundArithOps)
        .avoids(dialect == "memref" ? "buffer-result memref.dealloc"
                                    : "buffer-result")
        .convertsTo(Target::EmitC)
        .contestedOn(findUnreachableBlock)
        .refuses(unsupported);
  RowBuilder(catalog, "convert-to-emitc")
      .weight(0)
      .needs("func")
      .avoids(beyondC)
      .avoids(compoundArithOps)
      .removes("arith scf memref func")
      .convertsTo(Target::EmitC)
      .contestedOn(findUnreachableBlock)
      .refuses(unsupported);
  RowBuilder(catalog, "form-expressions").weight(0).needs("emitc");
}
