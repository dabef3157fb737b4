//===- Reason.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/outcome/Reason.h"

using namespace assay;

namespace {
struct Wording {
  Obstacle obstacle;
  llvm::StringLiteral name, words;
};
} // namespace

static constexpr Wording wordings[] = {
    {Obstacle::UndefinedSource, "undefined-source",
     "the source has undefined behaviour"},
    {Obstacle::ScheduleDependentSource, "schedule-dependent-source",
     "the source depends on the schedule"},
    {Obstacle::UnsupportedSource, "unsupported-source",
     "the interpreter cannot run the source"},
    {Obstacle::SourceBeyondLimit, "source-beyond-limit",
     "the source reaches a limit"},
    {Obstacle::InvalidSource, "invalid-source", "the source is invalid"},
    {Obstacle::SourceFailsNatively, "source-fails-natively",
     "the source fails as machine code before any pass"},
    {Obstacle::UnreadableCase, "unreadable-case",
     "the case does not read back"},
    {Obstacle::RunLineNotFollowed, "run-line",
     "the RUN line cannot be followed"},
    {Obstacle::NothingToRun, "nothing-to-run", "nothing can be run"},
    {Obstacle::NoCaller, "no-caller", "no caller can be made"},
    {Obstacle::EveryInputSkipped, "every-input-skipped",
     "every input was skipped"},
    {Obstacle::MissingPass, "missing-pass", "the toolchain lacks a pass"},
    {Obstacle::PassNotRun, "pass-not-run", "a pass did not run"},
    {Obstacle::PassRefuses, "pass-refuses", "a pass refuses its input"},
    {Obstacle::OutsideContract, "outside-contract",
     "a pass is used outside its contract"},
    {Obstacle::ToolchainDidNotRun, "toolchain-did-not-run",
     "the toolchain did not run"},
    {Obstacle::ToolchainCannotRead, "toolchain-cannot-read",
     "the toolchain cannot read the program"},
    {Obstacle::UnreadableOutput, "unreadable-output",
     "the toolchain's output cannot be read"},
    {Obstacle::ToolchainIsFlaky, "toolchain-is-flaky",
     "the toolchain fails in some runs only"},
    {Obstacle::InterpreterCannotFollow, "interpreter-cannot-follow",
     "the interpreter cannot follow a pass"},
    {Obstacle::ReferenceFails, "reference-fails",
     "the reference pipeline fails"},
    {Obstacle::LoweringIncomplete, "lowering-incomplete",
     "the lowering cannot be completed"},
    {Obstacle::BackendCannotRun, "backend-cannot-run",
     "an oracle cannot run it"},
    {Obstacle::NoOracle, "no-oracle", "no oracle was asked"},
    {Obstacle::UncomparedValues, "uncompared-values",
     "some values cannot be compared"},
    {Obstacle::Unconfirmed, "unconfirmed", "a failure does not show again"},
    {Obstacle::NotInStockTool, "not-in-stock-tool",
     "a failure does not show in mlir-opt"},
    {Obstacle::HarnessDied, "harness-died", "the harness died"},
};

static const Wording &getWording(Obstacle obstacle) {
  return *llvm::find_if(
      wordings, [&](const Wording &row) { return row.obstacle == obstacle; });
}

StringRef assay::getObstacleName(Obstacle obstacle) {
  return getWording(obstacle).name;
}

std::optional<Obstacle> assay::parseObstacleName(StringRef name) {
  for (const Wording &row : wordings)
    if (row.name == name)
      return row.obstacle;
  return std::nullopt;
}

StringRef assay::describe(Obstacle obstacle) {
  return getWording(obstacle).words;
}

std::string Reason::str() const {
  return (describe(obstacle) + (detail.empty() ? "" : ": ") + detail).str();
}
