//===- References.cpp - Trusted lowerings of dialects that the interpreter lacks
//===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/lowering/References.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace assay;
using namespace mlir;

Pipeline assay::planReferenceForTosa(ModuleOp module) {
  if (!module.getContext()->getLoadedDialect("tosa"))
    return {};
  bool hasTosa = false, needsDecomposition = false;
  module.walk([&](Operation *op) {
    hasTosa |= op->getName().getDialectNamespace() == "tosa";
    needsDecomposition |=
        op->getName().getStringRef() == "tosa.transpose_conv2d";
  });
  if (!hasTosa)
    return {};
  // The decompositions also rewrite ops that can do without them.
  return llvm::cantFail(parsePipeline(
      std::string(needsDecomposition
                      ? "func.func(tosa-optional-decompositions),"
                      : "") +
      "func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
      "tosa-to-arith{include-apply-rescale},tosa-to-tensor,cse)"));
}

static bool isSparse(Type type) {
  return bool(sparse_tensor::getSparseTensorEncoding(type));
}

static bool touchesSparseTensor(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), isSparse) ||
         llvm::any_of(op->getResultTypes(), isSparse);
}

bool assay::hasSparseTensors(ModuleOp module) {
  return module.getContext()
             ->getLoadedDialect<sparse_tensor::SparseTensorDialect>() &&
         module
             .walk([](Operation *op) {
               return WalkResult(
                   failure(touchesSparseTensor(op) ||
                           isa_and_present<sparse_tensor::SparseTensorDialect>(
                               op->getDialect())));
             })
             .wasInterrupted();
}

/// A sparse kernel skips the zeros, in an order of its own. That takes 0 * x
/// for 0, whatever the sign of x and even if it is not finite.
static void allowSkippingZeros(Operation *kernel) {
  using arith::FastMathFlags;
  kernel->walk([](arith::ArithFastMathInterface op) {
    arith::FastMathFlagsAttr old = op.getFastMathFlagsAttr();
    op->setAttr(
        op.getFastMathAttrName(),
        arith::FastMathFlagsAttr::get(
            op.getContext(), (old ? old.getValue() : FastMathFlags::none) |
                                 FastMathFlags::nsz | FastMathFlags::nnan |
                                 FastMathFlags::ninf | FastMathFlags::reassoc));
  });
}

/// A new sparse tensor holds zeros, while a new dense one is undefined.
static void fillWithZeros(Operation *creation) {
  Value blank = creation->getResult(0);
  OpBuilder builder(creation->getContext());
  builder.setInsertionPointAfter(creation);
  auto zero = dyn_cast_if_present<TypedAttr>(
      builder.getZeroAttr(cast<ShapedType>(blank.getType()).getElementType()));
  if (!zero || !zero.getType().isSignlessIntOrIndexOrFloat())
    return;
  Value value = arith::ConstantOp::create(builder, creation->getLoc(), zero);
  auto fill = linalg::FillOp::create(builder, creation->getLoc(), value, blank);
  blank.replaceAllUsesExcept(fill.getResult(0), fill);
}

/// A sparse tensor does not store -0.
static Value openSignOfZeros(OpBuilder &builder, Value tensor) {
  if (!isa<FloatType>(getElementTypeOrSelf(tensor)))
    return tensor;
  return arith::MaximumFOp::create(builder, tensor.getLoc(), tensor, tensor,
                                   arith::FastMathFlags::nsz);
}

bool assay::makeTensorsDense(ModuleOp module) {
  using namespace sparse_tensor;
  auto findStorageOp = [](Operation *op) {
    bool isOurs = isa_and_present<SparseTensorDialect>(op->getDialect());
    auto convert = dyn_cast<ConvertOp>(op);
    // The indices of an insertion are those of the storage levels.
    bool isKept =
        isOurs ? isa<ConcatenateOp, LoadOp>(op) ||
                     (convert && getElementTypeOrSelf(convert) ==
                                     getElementTypeOrSelf(convert.getSource()))
               : !isa<tensor::InsertOp>(op) || !touchesSparseTensor(op);
    return WalkResult(success(isKept));
  };
  if (module.walk(findStorageOp).wasInterrupted())
    return false;

  IRRewriter rewriter(module.getContext());
  module.walk([&](Operation *op) {
    if (!touchesSparseTensor(op))
      return;
    rewriter.setInsertionPoint(op);
    auto allocation = dyn_cast<bufferization::AllocTensorOp>(op);
    if (isa<linalg::LinalgOp>(op))
      allowSkippingZeros(op);
    else if (isa<tensor::EmptyOp>(op) || (allocation && !allocation.getCopy()))
      fillWithZeros(op);
    else if (isa<bufferization::DeallocTensorOp>(op))
      rewriter.eraseOp(op);
    else if (isa<ConvertOp, LoadOp>(op))
      rewriter.replaceOpWithNewOp<tensor::CastOp>(
          op, op->getResult(0).getType(),
          openSignOfZeros(rewriter, op->getOperand(0)));
    else if (auto join = dyn_cast<ConcatenateOp>(op))
      rewriter.replaceOpWithNewOp<tensor::ConcatOp>(
          op, join.getType(), join.getDimension(), join.getInputs());
  });
  AttrTypeReplacer replacer;
  replacer.addReplacement([](RankedTensorType type) -> Type {
    return isSparse(type) ? type.dropEncoding() : type;
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return true;
}

Pipeline assay::planReferenceForSparseStorage() {
  return llvm::cantFail(parsePipeline(
      "func.func(linalg-generalize-named-ops),pre-sparsification-rewrite,"
      "sparse-reinterpret-map,sparsification,func.func(stage-sparse-ops),"
      "lower-sparse-ops-to-foreach{enable-runtime-library=false},"
      "sparse-reinterpret-map{scope=except-generic},"
      "func.func(lower-sparse-foreach-to-scf),sparse-tensor-codegen,"
      "sparse-buffer-rewrite,sparse-storage-specifier-to-llvm"));
}
