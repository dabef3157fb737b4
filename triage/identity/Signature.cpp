//===- Signature.cpp - The one word that names a bug ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Signature.h"

#include "triage/identity/Needs.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace assay;

/// The owner of the bugs in analyses that several passes run.
static constexpr llvm::StringLiteral dataflowOwner = "dataflow";
static constexpr llvm::StringLiteral dataflowSolver =
    "mlir::DataFlowSolver::initializeAndRun";

/// Signatures are single words, so that they can stand in lists and in shells.
static std::string toWord(StringRef text) {
  std::string word;
  for (char c : text)
    word += c == '+' ? 'p' : llvm::isPrint(c) && c != ' ' && c != '/' ? c : '-';
  return word;
}

std::string Identity::str() const {
  std::string signature = symptom + "/" + toWord(owner);
  for (StringRef part : site)
    signature += "/" + toWord(part);
  for (StringRef need : needs)
    signature += "+" + toWord(need);
  return signature;
}

Identity Identity::parse(StringRef signature) {
  auto [place, needs] = signature.split('+');
  auto [symptom, rest] = place.split('/');
  Identity identity{symptom.str(), rest.split('/').first.str(), {}};
  for (StringRef part : llvm::drop_begin(llvm::split(rest, '/')))
    identity.site.push_back(part.str());
  for (StringRef need : llvm::split(needs, '+'))
    if (!need.empty())
      identity.needs.insert(need.str());
  return identity;
}

/// Whether the stack shows that a fold or an analysis was running tells more
/// than which pass had started it.
static std::string nameOwner(const Finding &finding,
                             const PassContract &contract) {
  bool isInFold =
      llvm::is_contained(finding.frames, "mlir::Operation::fold") ||
      llvm::is_contained(finding.frames, "mlir::OpBuilder::tryFold");
  // A driver that never ends may be caught in a sound fold.
  if (isInFold && finding.kind != FindingKind::CompilerHang)
    return canonicalizerPass.str();
  if (llvm::is_contained(finding.frames, dataflowSolver))
    return dataflowOwner.str();
  return contract.sharedCode.empty() ? finding.pass : contract.sharedCode;
}

/// The symptom, the owner, and for a schedule the transform op.
static Identity startIdentity(const Finding &finding,
                              const PassContract &contract) {
  Identity identity{
      getSymptom(finding.kind).str(), nameOwner(finding, contract), {}};
  if (!finding.step.empty() && identity.owner == finding.pass)
    identity.site = {finding.step};
  return identity;
}

std::optional<std::string>
assay::identifyWithoutReduction(const Finding &finding,
                                const ContractLookup &findContract) {
  PassContract contract = getCulpritContract(finding, findContract);
  std::string kind = getKindName(finding.kind).str();
  // Where a fixpoint that never converges is caught is chance. So is whether
  // the stack can be unwound from there.
  if (finding.kind == FindingKind::CompilerHang &&
      (llvm::is_contained(finding.frames, dataflowSolver) ||
       (finding.frames.size() == 1 && contract.runsDataflow)))
    return Identity{kind, dataflowOwner.str(), {dataflowSolver.str()}}.str();
  // Real threads fail by chance, so reduction is slow and ends anywhere.
  if (finding.pass == asyncRuntimeCulprit)
    return Identity{kind, finding.pass, {"threads"}}.str();

  std::string key = getFailureKey(finding);
  // Invalid IR may be the work of a pattern that many passes share.
  if (key.empty() || (finding.kind == FindingKind::InvalidIR &&
                      getDetail(finding) != Detail::RejectedByCompiler))
    return std::nullopt;
  Identity identity = startIdentity(finding, contract);
  identity.site.push_back(key);
  return identity.str();
}

std::optional<std::string> assay::identify(const Failure &failure,
                                           bool isReduced,
                                           const TriageSetup &setup) {
  const Finding &finding = failure.finding;
  const Rewrite &rewrite = failure.rewrite;
  if (auto signature = identifyWithoutReduction(finding, setup.findContract))
    return signature;

  PassContract contract = getCulpritContract(finding, setup.findContract);
  Identity identity = startIdentity(finding, contract);
  std::string complaint = getFailureKey(finding);
  bool namesRewrite = !rewrite.name.empty();
  if (getDetail(finding) == Detail::ErasedValue) {
    // The verifier is as likely to die of an erased value as to report it.
    identity.symptom = getKindName(FindingKind::CompilerCrash);
    complaint.clear();
  } else if (rewrite.isCanonicalization) {
    // Whether the verifier notices a wrong rewrite depends on the types at
    // hand.
    identity = {identity.symptom, canonicalizerPass.str(), {}};
    if (finding.kind != FindingKind::CompilerCrash)
      identity.symptom = getSymptom(FindingKind::WrongResult);
    complaint.clear();
  } else if (isMiscompile(finding.kind) && contract.runsDataflow &&
             !rewrite.keepsRoot) {
    // A pattern that replaces an op only lies downstream of the analysis.
    identity.owner = dataflowOwner;
    namesRewrite = false;
  }
  // A rewrite that runs code once too often or too seldom can cause any fault.
  if (namesRewrite && isMiscompile(finding.kind))
    identity.symptom = getSymptom(FindingKind::WrongResult);
  if (namesRewrite)
    identity.site.push_back(dropBracketed(rewrite.name, '<', '>'));
  if (!complaint.empty())
    identity.site.push_back(complaint);
  if (identity.site.empty())
    identity.site = {wholePass.str()};

  // An error that is particular to one op says enough.
  if (!complaint.empty() && !isGeneralComplaint(complaint))
    return identity.str();
  if (namesRewrite && !rewrite.input.empty()) {
    identity.needs = findNeedsOfRewrite(failure, setup);
    return identity.str();
  }
  if (!isReduced)
    return std::nullopt;
  // A pass that damages its heap may crash when it is run once more.
  for (bool runsCulprit : {true, false}) {
    auto answer = setup.isolate([&] {
      identity.needs = findNeedsOfCase(failure, setup, runsCulprit);
      return identity.str();
    });
    if (answer.reply)
      return answer.reply;
  }
  return std::nullopt;
}

static constexpr llvm::StringLiteral unreducedMark = "/unreduced-";

std::string assay::signUnreduced(const Finding &finding, StringRef caseText) {
  return llvm::formatv("{0}/{1}{2}{3:x-16}", getKindName(finding.kind),
                       finding.pass, unreducedMark,
                       llvm::xxh3_64bits(caseText));
}

bool assay::isUnreduced(StringRef signature) {
  return signature.contains(unreducedMark);
}
