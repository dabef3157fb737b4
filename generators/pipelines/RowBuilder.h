//===- RowBuilder.h - Catalog rows as short sentences ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_ROWBUILDER_H
#define ASSAY_GENERATORS_PIPELINES_ROWBUILDER_H

#include "generators/pipelines/PassCatalog.h"

namespace assay {

/// How a program breaks an assumption of a pass, if it does.
using Violation = std::optional<std::string>;

/// Describes one pass, and adds its row to the catalog at the end of the
/// statement. Lists of features are separated by spaces.
///
///   RowBuilder(catalog, "affine-loop-tile").onFunctions().needs("affine.for");
class RowBuilder {
public:
  RowBuilder(PassCatalog &catalog, StringRef name);
  RowBuilder(const RowBuilder &) = delete;
  RowBuilder &operator=(const RowBuilder &) = delete;
  ~RowBuilder();

  RowBuilder &onFunctions();
  RowBuilder &isPipeline();
  RowBuilder &weight(unsigned weight);
  /// `values` are separated by '|'. A value may go on with other options that
  /// must come with it.
  RowBuilder &option(StringRef name, StringRef values, unsigned percent = 40);
  RowBuilder &flag(StringRef name, unsigned percent = 40);

  RowBuilder &needs(StringRef features);
  RowBuilder &avoids(StringRef features);
  RowBuilder &removes(StringRef features);
  RowBuilder &leaves(StringRef features);
  /// Both needs and removes.
  RowBuilder &lowers(StringRef features);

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
  /// which the harness cannot grant for a program that has any of `features`.
  /// Without features, that is every program.
  RowBuilder &unsafeWith(StringRef option, bool value, StringRef why,
                         StringRef features = "");

private:
  PassCatalog &catalog;
  PassRow row;
};

/// Adds one more precondition to those of `contract`.
void addPrecondition(PassContract &contract,
                     std::function<Violation(ModuleOp)> findViolation);

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_ROWBUILDER_H
