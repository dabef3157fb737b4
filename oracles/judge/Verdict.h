//===- Verdict.h - What the oracles say of a case -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_VERDICT_H
#define ASSAY_ORACLES_JUDGE_VERDICT_H

#include "oracles/outcome/Backend.h"
#include "oracles/outcome/FindingKind.h"
#include "oracles/outcome/Reason.h"
#include "support/case/Case.h"

#include "llvm/Support/JSON.h"

namespace assay {

/// The culprits that are no passes, as Finding::pass names them.
inline constexpr llvm::StringLiteral backEndCulprit = "llvm-back-end";
inline constexpr llvm::StringLiteral translatorCulprit = "mlir-to-cpp";
inline constexpr llvm::StringLiteral asyncRuntimeCulprit = "async-runtime";

struct Finding {
  FindingKind kind = FindingKind::WrongResult;
  /// The flag name of the pass at fault.
  std::string pass;
  /// The transform op at fault, if the pass ran a schedule.
  std::string step;
  /// The rewrite pattern or fold at fault, where known.
  std::string pattern;
  /// Empty until the reducer has identified the finding.
  std::string signature;
  /// The oracle that saw it.
  std::string oracle;
  /// One line: the fault, the first difference or the compiler's error.
  std::string message;
  /// The fault's locations and notes.
  std::string details;
  /// The observations of the source and of the compiled program.
  std::string expected, actual;
  /// Where the compiler crashed or hung, innermost first.
  std::vector<std::string> frames;
  /// Functions of the compiler, the likeliest to hold the fault first.
  std::vector<std::string> functions;
  Circumstance circumstance = Circumstance::None;
  /// Why the baseline does not excuse it; empty if there is no baseline.
  std::string baseline;
  /// Why the pass may not owe a right result; empty if it does.
  std::string contested;

  /// Every pass that ran, the harness's own lowering included.
  Pipeline pipeline;
  /// How many of those the case itself asked for.
  size_t numCaseSteps = 0;
  /// The place of `pass` in `pipeline`, unless the culprit is no pass.
  std::optional<size_t> culprit;
  /// The settings under which it showed.
  RunSettings settings;
  /// What the passes were allowed to do to floats.
  FloatLicence floats;
  /// The emitted code ran right as C, and is wrong only as C++.
  bool followsRightRun = false;
};

/// Whether a C compiler, rather than LLVM, ran the finding's program.
inline bool isCompiledAsC(const Finding &finding) {
  return finding.oracle == emitCOracle;
}

/// What takes the IR after the last pass, for the finding's oracle.
inline StringRef getLastCulprit(const Finding &finding) {
  return isCompiledAsC(finding) ? translatorCulprit : backEndCulprit;
}

/// How much of a case the oracles have looked at.
struct Checked {
  /// The steps of the case's own pipeline that some oracle covered.
  uint64_t passes = 0;
  /// The values that the source shows, by whether they could be compared.
  uint64_t compared = 0;
  uint64_t uncompared = 0;
  /// The failures that were dropped since the baseline has them too.
  uint64_t oldFailures = 0;
};

/// A pass, a finding, or neither with a reason. A value, never an abort.
struct Verdict {
  std::optional<Finding> finding;
  /// Why the case is inconclusive, if it is.
  std::optional<Reason> reason;
  Checked checked;

  static Verdict pass() { return {}; }
  static Verdict inconclusive(Reason reason) {
    return {std::nullopt, std::move(reason)};
  }
  static Verdict inconclusive(Obstacle obstacle, const Twine &detail = "") {
    return inconclusive(Reason(obstacle, detail));
  }
  static Verdict found(Finding finding) { return {std::move(finding)}; }

  bool isPass() const { return !finding && !reason; }
  bool isInconclusive() const { return reason.has_value(); }
  /// The reason in words; empty if there is none.
  std::string describeReason() const { return reason ? reason->str() : ""; }
};

llvm::json::Value toJSON(const Verdict &verdict);
bool fromJSON(const llvm::json::Value &json, Verdict &verdict,
              llvm::json::Path path);

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_VERDICT_H
