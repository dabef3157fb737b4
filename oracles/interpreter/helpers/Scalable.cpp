//===- Scalable.cpp - Scalable vectors as fixed ones ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `vscale` is the same for a whole run. So the run is of a copy of the program
// in which `vector<[4]xf32>` has become `vector<8xf32>`, and handlers see only
// fixed lengths.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::interp {

static bool isScalable(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

static Indices scale(ArrayRef<int64_t> sizes, VectorType type, int64_t vscale) {
  Indices scaled(sizes);
  for (auto [size, grows] : llvm::zip(scaled, type.getScalableDims()))
    if (grows)
      size = countElements({size, vscale});
  return scaled;
}

/// These attributes count in units of `vscale`.
static void scaleAttributes(Operation *op, int64_t vscale) {
  auto scalePosition = [&](auto mover, Value part) {
    if (isScalable(part.getType()))
      mover.setPos(llvm::SaturatingMultiply<uint64_t>(mover.getPos(), vscale));
  };
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](vector::ConstantMaskOp mask) {
        mask.setMaskDimSizes(
            scale(mask.getMaskDimSizes(), mask.getType(), vscale));
      })
      .Case<vector::ScalableExtractOp, LLVM::vector_extract>(
          [&](auto extract) { scalePosition(extract, extract.getResult()); })
      .Case([&](vector::ScalableInsertOp insert) {
        scalePosition(insert, insert.getValueToStore());
      })
      .Case([&](LLVM::vector_insert insert) {
        scalePosition(insert, insert.getSrcvec());
      });
}

OwningModule fixVectorLengths(ModuleOp module, uint64_t vscale) {
  if (!module
           .walk([](Operation *op) {
             return WalkResult(
                 failure(llvm::any_of(op->getResultTypes(), isScalable)));
           })
           .wasInterrupted())
    return nullptr;

  OwningModule fixed = module.clone();
  fixed->walk([&](Operation *op) { scaleAttributes(op, vscale); });
  auto fix = [&](VectorType type) {
    return VectorType::get(scale(type.getShape(), type, vscale),
                           type.getElementType());
  };
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](VectorType type) -> Type { return fix(type); });
  replacer.addReplacement([&](SplatElementsAttr splat) -> Attribute {
    return isScalable(splat.getType())
               ? splat.resizeSplat(fix(cast<VectorType>(splat.getType())))
               : splat;
  });
  replacer.recursivelyReplaceElementsIn(*fixed, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return fixed;
}

} // namespace assay::interp
