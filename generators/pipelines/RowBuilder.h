//===- RowBuilder.h - Catalog rows as short sentences ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_ROWBUILDER_H
#define ASSAY_GENERATORS_PIPELINES_ROWBUILDER_H

#include "generators/pipelines/PassCatalog.h"

namespace assay {

/// Describes one pass or transform op, and adds its row to the catalog at the
/// end of the statement. Lists of items are separated by spaces.
///
///   RowBuilder(catalog, "affine-loop-tile").onFunctions().needs("affine.for");
class RowBuilder {
public:
  RowBuilder(PassCatalog &catalog, StringRef name);
  RowBuilder(const RowBuilder &) = delete;
  RowBuilder &operator=(const RowBuilder &) = delete;
  ~RowBuilder();

  RowBuilder &onFunctions();
  /// For a transform op that takes the whole module.
  RowBuilder &onModule();
  RowBuilder &isPipeline();
  RowBuilder &weight(unsigned weight);
  /// `values` are separated by '|'. A value may go on with other options that
  /// must come with it.
  RowBuilder &option(StringRef name, StringRef values, unsigned percent = 40);
  RowBuilder &flag(StringRef name, unsigned percent = 40);

  RowBuilder &needs(StringRef items);
  RowBuilder &avoids(StringRef items);
  RowBuilder &removes(StringRef items);
  RowBuilder &leaves(StringRef items);
  /// Both needs and removes.
  RowBuilder &lowers(StringRef items);

  RowBuilder &refuses(StringRef message);
  RowBuilder &leaks(LeakEffect effect);
  RowBuilder &needsPublicEntry();
  RowBuilder &onlyPreparesRun();
  RowBuilder &inexact();
  RowBuilder &insertsRefCounts();
  RowBuilder &contested(StringRef why);
  RowBuilder &contestedOn(std::function<Violation(ModuleOp)> findDoubt);
  RowBuilder &assumes(std::function<Violation(ModuleOp)> findViolation);

  RowBuilder &sharesCodeWith(StringRef pass);
  RowBuilder &convertsTo(PassContract::Target target);
  RowBuilder &runsDataflow();
  RowBuilder &runsPipeline(StringRef optionWithDefault);

  RowBuilder &adapt(std::function<void(const PassStep &, PassContract &)> edit);
  /// The pass is inexact if the boolean option is on.
  RowBuilder &inexactWith(StringRef option);
  /// With this value, the boolean option makes the pass assume what `why` says,
  /// which the harness cannot grant for a program that has any of `items`.
  /// Without items, that is every program.
  RowBuilder &unsafeWith(StringRef option, bool value, StringRef why,
                         StringRef items = "");

  /// These make it the row of a transform op; see TransformFacts.
  RowBuilder &transforms(unsigned numResults,
                         ScheduleStage stage = ScheduleStage::Any);
  RowBuilder &isPatternSet(ScheduleStage stage = ScheduleStage::Any);
  RowBuilder &needsTypedHandle();
  RowBuilder &fits(std::function<bool(Operation *)> accepts);
  RowBuilder &draws(std::function<bool(TransformDraft &)> draw);
  RowBuilder &authorsDuty(std::function<Violation(const TransformUse &)> find);
  RowBuilder &unclearDuty(std::function<Violation(const TransformUse &)> find);
  /// A unit attribute.
  RowBuilder &unit(StringRef name, unsigned percent = 30);
  /// It does the work of a pass that has a row already, and has its contract.
  RowBuilder &like(StringRef pass);

private:
  TransformFacts &getTransform();

  PassCatalog &catalog;
  PassRow row;
};

/// Adds one more precondition to those of `contract`.
void addPrecondition(PassContract &contract,
                     std::function<Violation(ModuleOp)> findViolation);

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_ROWBUILDER_H
