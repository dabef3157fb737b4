//===- PassCatalog.h - The passes that pipelines are drawn from -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_PASSCATALOG_H
#define ASSAY_GENERATORS_PIPELINES_PASSCATALOG_H

#include "support/case/PassContract.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// An option of a pass, and the values worth trying besides its default.
struct PassOption {
  std::string name;
  std::vector<std::string> values;
  /// The share of draws that give the option.
  unsigned percent = 50;
};

/// How a program breaks an assumption of a pass, if it does.
using Violation = std::optional<std::string>;

/// A transform op at work on one payload op.
struct TransformUse {
  Operation *transform;
  Operation *target;
  /// What its second handle points to, if it has one.
  Operation *other = nullptr;
};

/// Where people put a transform op in their schedules.
enum class ScheduleStage {
  Any,
  Tile,
  Fuse,
  Pad,
  Vectorize,
  Hoist,
  Bufferize,
  Lower
};

class TransformDraft;

/// What the row of a transform op or a pattern set says besides. Its options
/// are the op's attributes. With an anchor it is applied to all ops of that
/// name, and otherwise to one of the ops that it needs.
struct TransformFacts {
  bool isPatternSet = false;
  unsigned numResults = 0;
  /// The op takes only a handle whose type names the target.
  bool needsTypedHandle = false;
  ScheduleStage stage = ScheduleStage::Any;
  /// Whether the op is likely to accept a target. May be null.
  std::function<bool(Operation *)> fits;
  /// Draws what depends on the target, and returns false if nothing suits. May
  /// be null.
  std::function<bool(TransformDraft &)> draw;
  /// These say where the schedule's author may not have met a duty that is
  /// theirs, and where nothing says whose the duty is. They may be null.
  std::function<Violation(const TransformUse &)> findBrokenDuty,
      findUnclearDuty;
};

/// All that the harness knows about one pass or transform op. Features are
/// those of ProgramContents: op names, dialect names and a few traits.
struct PassRow {
  /// The pass's flag name, or the transform op's name.
  std::string name;
  /// The name stands for several passes, which have rows of their own.
  bool isPipeline = false;
  /// As in PassStep.
  std::vector<std::string> anchors;
  /// How often the pass is drawn where it applies. With 0 it is drawn only for
  /// a goal, or when it is aimed at.
  unsigned weight = 10;
  std::vector<PassOption> options;
  /// The pass has work if a program has any of these. With none
  /// listed, it always has.
  std::vector<std::string> needs;
  /// The pass is not drawn for a program that has any of these.
  std::vector<std::string> avoids;
  /// The items that the pass takes out of a program, and those that it puts
  /// into one that has what it needs.
  std::vector<std::string> removes, leaves;
  PassContract contract;
  /// Adapts the contract to a step's options. May be null.
  std::function<void(const PassStep &, PassContract &)> adaptContract;
  std::optional<TransformFacts> transform;
};

class PassCatalog {
public:
  /// The upstream passes and transform ops.
  static PassCatalog standard();

  /// Adds a row, or replaces the row of the same name.
  void add(PassRow row);

  ArrayRef<PassRow> getRows() const { return rows; }
  const PassRow *findRow(StringRef name) const;
  std::optional<PassContract> findContract(const PassStep &step) const;

private:
  PassContract findScheduleContract(const PassStep &step) const;

  std::vector<PassRow> rows;
  llvm::StringMap<size_t> positions;
};

/// Says why an upstream pass or transform op has no row, if that is on purpose.
std::optional<StringRef> findOmissionReason(StringRef pass);

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_PASSCATALOG_H
