//===- Title.cpp - A report's first line ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Title.h"

#include "reducer/reductions/OpRole.h"
#include "triage/identity/Signature.h"
#include "triage/report/Markdown.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace assay;
using markdown::code;

static StringRef describeKind(FindingKind kind) {
  switch (kind) {
  case FindingKind::WrongResult:
    return "changes the result of a program";
  case FindingKind::UseAfterFree:
    return "introduces a use after free";
  case FindingKind::DoubleFree:
    return "introduces a double free";
  case FindingKind::InvalidFree:
    return "introduces an invalid free";
  case FindingKind::Leak:
    return "leaks a buffer";
  case FindingKind::OutOfBounds:
    return "introduces an access out of bounds";
  case FindingKind::UninitializedRead:
    return "introduces a use of uninitialized memory";
  case FindingKind::WriteToConstant:
    return "introduces a write to a constant";
  case FindingKind::DataRace:
    return "introduces a data race";
  case FindingKind::Deadlock:
    return "introduces a deadlock";
  case FindingKind::RefCount:
    return "miscounts async references";
  case FindingKind::UndefinedBehavior:
    return "introduces undefined behavior";
  case FindingKind::RuntimeCrash:
    return "makes a program crash";
  case FindingKind::RuntimeHang:
    return "makes a program hang";
  case FindingKind::InvalidIR:
    return "produces invalid IR";
  case FindingKind::LoweringFailure:
    return "fails on valid input";
  case FindingKind::CompilerCrash:
    return "crashes";
  case FindingKind::CompilerHang:
    return "does not terminate";
  }
  llvm_unreachable("unknown kind");
}

static std::string describeCulprit(const Finding &finding) {
  if (finding.pass == backEndCulprit)
    return "The LLVM back end";
  if (finding.pass == translatorCulprit)
    return "The translation to C and C++";
  if (finding.pass == asyncRuntimeCulprit)
    return "The async runtime";
  std::string step = code(finding.step.empty() ? finding.pass : finding.step);
  std::string part = finding.kind == FindingKind::CompilerCrash
                         ? findGuiltyFrame(finding.frames)
                         : "";
  if (part.empty())
    part = dropBracketed(finding.pattern, '<', '>');
  return part.empty() ? step : code(part) + " in " + step;
}

std::string assay::renderTitle(const Failure &failure) {
  constexpr size_t maxOps = 3, maxComplaint = 90;
  const Finding &finding = failure.finding;
  Identity identity = Identity::parse(finding.signature);

  // The ops that tell the bug come first, and then others of the reduced case.
  llvm::SetVector<StringRef> ops;
  SmallVector<StringRef> conditions;
  if (!failure.rewrite.root.empty())
    ops.insert(failure.rewrite.root);
  for (StringRef need : identity.needs)
    if (need.contains('.'))
      ops.insert(need);
    else
      conditions.push_back(need);
  failure.testCase.program.get().walk([&](Operation *op) {
    if (getRole(op) == OpRole::Special && ops.size() < maxOps)
      ops.insert(op->getName().getStringRef());
  });

  std::string title = "[mlir]";
  if (!ops.empty())
    title += ("[" + ops.front().split('.').first + "]").str();
  title +=
      " " + describeCulprit(finding) + " " + describeKind(finding.kind).str();
  if (!ops.empty())
    title += " with " + llvm::join(llvm::map_range(ops, code), ", ");
  if (!conditions.empty())
    title += " (" + llvm::join(conditions, ", ") + ")";
  if (finding.kind == FindingKind::InvalidIR ||
      finding.kind == FindingKind::LoweringFailure)
    title += ": " + code(toJSONText(StringRef(finding.message)
                                        .split('\n')
                                        .first.take_front(maxComplaint)));
  return title;
}
