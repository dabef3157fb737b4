//===- NaiveRewrites.cpp - Rewrites that forget a condition ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each is right on its test in Inputs/naive/, and wrong on a similar program.
//
//===----------------------------------------------------------------------===//

#include "tests/planted/Planting.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace assay;
using namespace mlir;

/// Forgets that only `nsz` lets -0 + 0 be -0.
static void dropAddedZero(ModuleOp module) {
  module.walk([](arith::AddFOp sum) {
    if (matchPattern(sum.getRhs(), m_PosZeroFloat()))
      sum.replaceAllUsesWith(sum.getLhs());
  });
}

/// Forgets that the product may wrap without `nsw`.
static void cancelFactor(ModuleOp module) {
  module.walk([](arith::DivSIOp quotient) {
    auto product = quotient.getLhs().getDefiningOp<arith::MulIOp>();
    if (product && product.getRhs() == quotient.getRhs())
      quotient.replaceAllUsesWith(product.getLhs());
  });
}

/// Forgets that the difference may have another use.
static void absorbNegation(ModuleOp module) {
  module.walk([](arith::SubIOp negation) {
    auto difference = negation.getRhs().getDefiningOp<arith::SubIOp>();
    if (!difference || !matchPattern(negation.getLhs(), m_Zero()))
      return;
    difference->setOperands({difference.getRhs(), difference.getLhs()});
    difference.setOverflowFlags(arith::IntegerOverflowFlags::none);
    negation.replaceAllUsesWith(difference.getResult());
  });
}

static bool isSameCell(memref::StoreOp store, Value buffer, ValueRange place) {
  return store.getMemRef() == buffer && llvm::equal(store.getIndices(), place);
}

static bool mayUse(Operation *op, Value buffer) {
  return op->getNumRegions() > 0 ||
         llvm::is_contained(op->getOperands(), buffer);
}

/// Forgets that another memref may be the same memory.
static void forwardStore(ModuleOp module) {
  module.walk([](memref::LoadOp load) {
    Operation *op = load->getPrevNode();
    while (op && !mayUse(op, load.getMemRef()))
      op = op->getPrevNode();
    auto store = dyn_cast_or_null<memref::StoreOp>(op);
    if (store && isSameCell(store, load.getMemRef(), load.getIndices()))
      load.replaceAllUsesWith(store.getValue());
  });
}

/// Forgets that the first value may be read in between.
static void dropOverwrittenStore(ModuleOp module) {
  module.walk([](memref::StoreOp store) {
    for (Operation *op = store; (op = op->getNextNode());)
      if (auto later = dyn_cast<memref::StoreOp>(op);
          later && isSameCell(later, store.getMemRef(), store.getIndices()))
        return store.erase();
  });
}

/// Forgets that the loop may not run.
static void bypassLoop(ModuleOp module) {
  module.walk([](scf::ForOp loop) {
    for (auto [result, last] :
         llvm::zip(loop.getResults(), loop.getYieldedValues()))
      if (loop.isDefinedOutsideOfLoop(last))
        result.replaceAllUsesWith(last);
  });
}

/// Forgets that the divisor must be a power of two.
static void maskRemainder(ModuleOp module) {
  module.walk([](arith::RemUIOp remainder) {
    IntegerAttr divisor;
    if (!matchPattern(remainder.getRhs(), m_Constant(&divisor)))
      return;
    ImplicitLocOpBuilder b(remainder.getLoc(), remainder);
    Value mask = arith::ConstantOp::create(
        b, b.getIntegerAttr(divisor.getType(), divisor.getValue() - 1));
    remainder.replaceAllUsesWith(
        arith::AndIOp::create(b, remainder.getLhs(), mask).getResult());
  });
}

/// Forgets that the float must hold every value of the integer.
static void dropRoundTrip(ModuleOp module) {
  module.walk([](arith::FPToSIOp back) {
    auto forth = back.getIn().getDefiningOp<arith::SIToFPOp>();
    if (forth && forth.getIn().getType() == back.getType())
      back.replaceAllUsesWith(forth.getIn());
  });
}

ArrayRef<PlantedFault> assay::getNaiveRewrites() {
  static constexpr PlantedFault faults[] = {
      {"naive-add-zero", "x + 0.0 is x", dropAddedZero},
      {"naive-cancel", "x * y / y is x", cancelFactor},
      {"naive-negate", "-(x - y) is y - x", absorbNegation},
      {"naive-forward", "A load gives what was stored", forwardStore},
      {"naive-dead-store", "Drop a store that is overwritten",
       dropOverwrittenStore},
      {"naive-loop", "A loop gives the invariant that it yields", bypassLoop},
      {"naive-mask", "x % c is x & (c - 1)", maskRemainder},
      {"naive-round-trip", "An integer survives being a float", dropRoundTrip}};
  return faults;
}
