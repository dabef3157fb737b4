//===- LLVMVectors.cpp - Lanes, reductions and matrices -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/llvm/Flags.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::LLVM;
using mlir::Type;

/// Sets the result, a vector or a struct of vectors, lane by lane.
static LogicalResult setLanes(Machine &m,
                              function_ref<Scalar(size_t)> compute) {
  Ref<Dense> result =
      m.createDense(countScalars(m.getOp()->getResult(0).getType()));
  if (!result)
    return failure();
  for (auto [lane, scalar] : llvm::enumerate(result->elements))
    scalar = compute(lane);
  m.setResult(0, std::move(result));
  return success();
}

static Scalar getLane(Machine &m, unsigned operand, uint64_t lane) {
  ArrayRef<Scalar> lanes = getScalars(m.operand(operand));
  return lane < lanes.size() ? lanes[lane] : m.makePoison();
}

/// A position is unsigned.
static uint64_t getPosition(Machine &m, unsigned operand) {
  Type type = m.getOp()->getOperand(operand).getType();
  return m.operand(operand)
      .scalar.toAPInt(ScalarType::of(type).width)
      .getLimitedValue();
}

static LogicalResult runExtractElement(Machine &m) {
  Scalar result = getLane(m, 0, getPosition(m, 1));
  result.inherit(m.operand(1).scalar);
  return m.setResult(RuntimeValue(result));
}

static LogicalResult runInsertElement(Machine &m) {
  uint64_t position = getPosition(m, 2);
  Scalar doubt = m.operand(2).scalar;
  Ref<Dense> result = m.makeUnique(m.takeOperand(0));
  if (!result)
    return failure();
  if (position < result->elements.size())
    result->elements[position] = m.operand(1).scalar;
  else
    doubt = m.makePoison();
  if (!doubt.isPlain())
    for (Scalar &lane : result->elements)
      lane.inherit(doubt);
  m.setResult(0, std::move(result));
  return success();
}

static LogicalResult runShuffle(ShuffleVectorOp op, Machine &m) {
  ArrayRef<int32_t> mask = op.getMask();
  int64_t length = countScalars(op.getV1().getType());
  // The mask of a scalable vector is for its least length, and is a splat.
  return setLanes(m, [&](size_t lane) {
    int64_t position = mask[lane % mask.size()];
    return position < length ? getLane(m, 0, position)
                             : getLane(m, 1, position - length);
  });
}

/// With two operands, the first is where to start.
static Preparer reducing(Combiner combiner) {
  return [combiner](Operation *op, Machine &) -> Action {
    return [combiner, type = ScalarType::of(op->getResult(0).getType()),
            flags = getLLVMFastMath(op),
            last = op->getNumOperands() - 1](Machine &m) {
      ArrayRef<Scalar> lanes = getScalars(m.operand(last));
      Scalar total = last ? m.operand(0).scalar : lanes.consume_front();
      for (Scalar lane : lanes)
        total = combine(m, combiner, type, total, lane, flags);
      m.setResult(0, total);
      return m.charge(lanes.size());
    };
  };
}

/// A matrix lies in its vector column by column.
static LogicalResult runMatrixMultiply(MatrixMultiplyOp op, Machine &m) {
  ScalarType type = ScalarType::of(op.getType());
  uint64_t rows = op.getLhsRows(), depth = op.getLhsColumns();
  if (rows == 0 || depth == 0 ||
      ScalarType::of(op.getLhs().getType()).type != type.type ||
      ScalarType::of(op.getRhs().getType()).type != type.type)
    return m.unsupported("matrices that are empty, or of different types");
  if (failed(m.charge(
          countElements({countScalars(op.getType()), int64_t(depth)}))))
    return failure();
  Combiner add = type.isFloat() ? Combiner::AddF : Combiner::AddI;
  Combiner multiply = type.isFloat() ? Combiner::MulF : Combiner::MulI;
  return setLanes(m, [&](size_t lane) {
    Scalar sum;
    for (uint64_t term = 0; term < depth; ++term) {
      Scalar product =
          combine(m, multiply, type, getLane(m, 0, term * rows + lane % rows),
                  getLane(m, 1, lane / rows * depth + term));
      sum = term == 0 ? product : combine(m, add, type, sum, product);
    }
    return sum;
  });
}

static LogicalResult runMatrixTranspose(MatrixTransposeOp op, Machine &m) {
  uint64_t rows = op.getRows(), columns = std::max(op.getColumns(), 1U);
  return setLanes(m, [&](size_t lane) {
    return getLane(m, 0, lane % columns * rows + lane / columns);
  });
}

static LogicalResult runActiveLaneMask(GetActiveLaneMaskOp, Machine &m) {
  uint64_t base = getPosition(m, 0), end = getPosition(m, 1);
  return setLanes(m, [&](size_t lane) {
    Scalar isOn = {base < end && lane < end - base};
    isOn.inherit(m.operand(0).scalar);
    isOn.inherit(m.operand(1).scalar);
    return isOn;
  });
}

static LogicalResult runStepVector(StepVectorOp op, Machine &m) {
  unsigned width = ScalarType::of(op.getType()).width;
  return setLanes(m, [&](size_t lane) {
    return m.makeScalar(APInt(64, lane).zextOrTrunc(width));
  });
}

void interp::addLLVMVectorHandlers(HandlerTable &table) {
  table.addShared<ExtractElementOp>(always(runExtractElement));
  table.addShared<InsertElementOp>(always(runInsertElement));
  table.add(runShuffle);
  table.add(runMatrixMultiply);
  table.add(runMatrixTranspose);
  table.add(runActiveLaneMask);
  table.add(runStepVector);
  table.add<vscale>([](vscale op, Machine &m) {
    return m.setResult(RuntimeValue(
        m.makeScalar(APInt(64, m.getOptions().vscale)
                         .zextOrTrunc(ScalarType::of(op.getType()).width))));
  });
  table.add<vector_extract>([](vector_extract op, Machine &m) {
    return setLanes(
        m, [&](size_t lane) { return getLane(m, 0, op.getPos() + lane); });
  });
  table.add<vector_insert>([](vector_insert op, Machine &m) {
    ArrayRef<Scalar> part = getScalars(m.get(op.getSrcvec()));
    ArrayRef<Scalar> whole = getScalars(m.get(op.getDstvec()));
    bool fits = op.getPos() <= whole.size() &&
                part.size() <= whole.size() - op.getPos();
    return setLanes(m, [&](size_t lane) {
      if (!fits)
        return m.makePoison();
      return lane - op.getPos() < part.size() ? part[lane - op.getPos()]
                                              : whole[lane];
    });
  });
  table.addShared<vector_interleave2>(always([](Machine &m) {
    return setLanes(
        m, [&](size_t lane) { return getLane(m, lane % 2, lane / 2); });
  }));
  table.addShared<vector_deinterleave2>(always([](Machine &m) {
    size_t half = llvm::divideCeil(getScalars(m.operand(0)).size(), 2);
    return setLanes(m, [&](size_t lane) {
      return getLane(m, 0, lane % half * 2 + lane / half);
    });
  }));

  table.addShared<vector_reduce_add>(reducing(Combiner::AddI));
  table.addShared<vector_reduce_mul>(reducing(Combiner::MulI));
  table.addShared<vector_reduce_and>(reducing(Combiner::And));
  table.addShared<vector_reduce_or>(reducing(Combiner::Or));
  table.addShared<vector_reduce_xor>(reducing(Combiner::Xor));
  table.addShared<vector_reduce_smax>(reducing(Combiner::MaxS));
  table.addShared<vector_reduce_smin>(reducing(Combiner::MinS));
  table.addShared<vector_reduce_umax>(reducing(Combiner::MaxU));
  table.addShared<vector_reduce_umin>(reducing(Combiner::MinU));
  table.addShared<vector_reduce_fadd>(reducing(Combiner::AddF));
  table.addShared<vector_reduce_fmul>(reducing(Combiner::MulF));
  table.addShared<vector_reduce_fmax>(reducing(Combiner::MaxNumF));
  table.addShared<vector_reduce_fmin>(reducing(Combiner::MinNumF));
  table.addShared<vector_reduce_fmaximum>(reducing(Combiner::MaximumF));
  table.addShared<vector_reduce_fminimum>(reducing(Combiner::MinimumF));
}
