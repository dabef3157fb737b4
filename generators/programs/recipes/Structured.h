//===- Structured.h - Building a linalg op on tensors or buffers ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_RECIPES_STRUCTURED_H
#define ASSAY_GENERATORS_PROGRAMS_RECIPES_STRUCTURED_H

#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace assay {

/// Collects the operands of one structured op: first inputs, then outputs.
class StructuredBuilder {
public:
  StructuredBuilder(ProgramBuilder &b, bool onTensors)
      : b(b), onTensors(onTensors) {}

  /// Draws a value for the op to be built around, so that it consumes what
  /// other ops produce. addInput takes it, if it fits.
  const Known &drawLead(int minRank = 0);

  const Known &addInput(Type elementType, ArrayRef<int64_t> shape,
                        Interval range = {});
  void addScalarInput(Type type);
  /// An output that the op overwrites without reading it.
  void addOutput(Type elementType, ArrayRef<int64_t> shape);
  /// An output that the op reads too, whose elements lie within `range`.
  void addAccumulator(Type elementType, ArrayRef<int64_t> shape,
                      Interval range = {});
  /// Makes the first input an output as well, if it can be one.
  bool addOutputInPlace();

  SmallVector<Value> getInputs() const { return getValues(inputs); }
  SmallVector<Value> getOutputs() const { return getValues(outputs); }
  SmallVector<Type> getResultTypes() const;

  /// Creates an op that builds its own region.
  template <typename Op>
  static Operation *createNamed(StructuredBuilder &s,
                                ArrayRef<mlir::NamedAttribute> attributes) {
    return s.b.create<Op>(s.getResultTypes(), s.getInputs(), s.getOutputs(),
                          attributes);
  }
  using NamedCreator = Operation *(*)(StructuredBuilder &,
                                      ArrayRef<mlir::NamedAttribute>);

  /// Gets an element of each operand, and returns one for each output. Only the
  /// inputs' are pooled.
  using Body = function_ref<SmallVector<Value>(ArrayRef<Known> inputs,
                                               ArrayRef<Known> outputs)>;

  /// Fills the empty region of `op`, whose loops have `sizes`.
  void emitBody(Operation *op, ArrayRef<int64_t> sizes, Body body);
  Operation *createGeneric(ArrayRef<int64_t> sizes,
                           ArrayRef<mlir::AffineMap> maps, Body body);
  /// In a body: pools some linalg.index ops and elements of other tensors, and
  /// runs some scalar recipes.
  void emitFreeStatements(ArrayRef<int64_t> sizes);

  /// Pools the results.
  void finish(Operation *op, Interval range = {});

  ProgramBuilder &b;
  const bool onTensors;
  /// Some ops demand that their operands agree on which sizes are dynamic.
  bool needsStaticShapes = false;
  SmallVector<Known, 3> inputs, outputs;

private:
  ShapedNeed getNeed(Type elementType, ArrayRef<int64_t> shape) const;
  Known drawOutputBuffer(Type elementType, ArrayRef<int64_t> shape);

  std::optional<Known> lead;
  bool usedLead = false;
};

/// The smallest shape that `map`, which never decreases, stays within.
Shape getOperandShape(mlir::AffineMap map, ArrayRef<int64_t> loopSizes);

/// Adds "linalg.NAME" on tensors, and "linalg.NAME-buffers".
void addStructuredRecipes(RecipeList &recipes, StringRef name, unsigned weight,
                          void (*emit)(StructuredBuilder &));

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_RECIPES_STRUCTURED_H
