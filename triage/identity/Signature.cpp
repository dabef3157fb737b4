//===- Signature.cpp -  ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Signature.h"

#include "triage/identity/EssentialOp.h"
#include "triage/identity/LoopForm.h"
#include "triage/identity/PassTraits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace assay;

/// A pattern that runs code once too often or too seldom can cause any fault.
static StringRef getSymptomOfPattern(FindingKind kind) {
  return isMiscompile(kind) ? "miscompile" : getKindName(kind);
}

/// Signatures are single words, so that they can stand in lists and in shells.
static std::string joinParts(ArrayRef<std::string> parts) {
  std::string signature;
  for (StringRef part : parts) {
    if (part.empty())
      continue;
    if (!signature.empty())
      signature += '/';
    char previous = 0;
    for (char c : part) {
      if (c != ' ' || previous != ',')
        signature += llvm::isPrint(c) && c != ' ' ? c : '-';
      previous = c;
    }
  }
  return signature;
}

static std::string signCanonicalization(const Finding &finding) {
  // Whether the verifier notices a wrong rewrite depends on the types at hand.
  FindingKind kind = finding.kind == FindingKind::InvalidIR
                         ? FindingKind::WrongResult
                         : finding.kind;
  return joinParts(
      {getSymptomOfPattern(kind).str(), foldingCulprit.str(), finding.pattern});
}

static std::string signDataflow(const Finding &finding, StringRef construct) {
  return joinParts({getSymptomOfPattern(finding.kind).str(),
                    dataflowCulprit.str(), construct.str()});
}

/// A switch that the reduction could not drop selects a path in the pattern. A
/// number mostly just suits the program.
static std::string nameSwitches(const Finding &finding) {
  SmallVector<StringRef> switches = listSwitches(finding);
  return switches.empty() ? "" : "{" + llvm::join(switches, ",") + "}";
}

static std::optional<std::string> signWithoutOps(const Finding &finding,
                                                 const ContractLookup &rows) {
  if (std::optional<std::string> known =
          identifyWithoutReduction(finding, rows))
    return known;
  if (getDetail(finding) == Detail::ErasedValue)
    return std::nullopt;
  std::string kind = getKindName(finding.kind).str();
  std::string key = getFailureKey(finding);
  if (!key.empty() && !isGeneralComplaint(key))
    return joinParts({kind, nameCulprit(finding, rows), key});
  // An op is misplaced or loses an operand, whichever ops stand around it.
  if (key == "does-not-dominate" || key == "null-operand")
    return joinParts({kind, nameCulprit(finding, rows),
                      dropBracketed(finding.pattern, '<', '>'), key});
  if (finding.kind != FindingKind::CompilerCrash || finding.pattern.empty())
    return std::nullopt;
  return joinParts({kind, nameCulprit(finding, rows),
                    dropBracketed(finding.pattern, '<', '>')});
}

static std::string sign(const Finding &finding, const ContractLookup &rows,
                        StringRef essentialOp) {
  if (std::optional<std::string> known = signWithoutOps(finding, rows))
    return *known;
  std::string culprit = nameCulprit(finding, rows);
  if (getDetail(finding) == Detail::ErasedValue)
    return joinParts({getKindName(FindingKind::CompilerCrash).str(), culprit,
                      essentialOp.str()});
  StringRef symptom = recountsIterations(finding.pass)
                          ? getSymptomOfPattern(finding.kind)
                          : getSymptom(finding.kind);
  if (!finding.pattern.empty() && isMiscompile(finding.kind)) {
    symptom = getSymptomOfPattern(finding.kind);
    if (culprit == finding.pass)
      culprit += nameSwitches(finding);
  }
  return joinParts({symptom.str(), culprit,
                    dropBracketed(finding.pattern, '<', '>'),
                    getFailureKey(finding), essentialOp.str()});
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

std::optional<std::string>
assay::identifyWithoutReduction(const Finding &finding,
                                const ContractLookup &rows) {
  // Where a fixpoint that never converges is caught, and in whose service, is
  // chance. So is whether the stack can be unwound from there.
  constexpr llvm::StringLiteral solver =
      "mlir::DataFlowSolver::initializeAndRun";
  bool hasNoStack = finding.frames.size() == 1;
  if (finding.kind == FindingKind::CompilerHang &&
      (llvm::is_contained(finding.frames, solver) ||
       (hasNoStack && getCulpritContract(finding, rows).runsDataflow)))
    return joinParts(
        {getKindName(finding.kind).str(), dataflowCulprit.str(), solver.str()});

  // Real threads fail by chance, so reduction is slow and ends anywhere.
  if (finding.pass == asyncRuntimeCulprit)
    return joinParts(
        {getKindName(finding.kind).str(), finding.pass, "threads"});

  std::string key = getFailureKey(finding);
  // Invalid IR may be the work of a pattern that many passes share.
  if (key.empty() || (finding.kind == FindingKind::InvalidIR &&
                      getDetail(finding) != Detail::RejectedByCompiler))
    return std::nullopt;
  // Many passes run one analysis or one fold, and crash in it alike.
  std::string culprit = nameCulprit(finding, rows);
  if (StringRef(key).starts_with("mlir::dataflow::") ||
      StringRef(key).starts_with("mlir::intrange::"))
    culprit = dataflowCulprit;
  else if (StringRef(key).ends_with("Op::fold"))
    culprit = foldingCulprit;
  return joinParts({getKindName(finding.kind).str(), culprit, key});
}

std::optional<std::string> assay::identifyUnreduced(const Failure &failure,
                                                    const JudgeSetup &setup) {
  if (failure.rewrite.isCanonicalization &&
      !identifyWithoutReduction(failure.finding, setup.findContract))
    return signCanonicalization(failure.finding);
  return signWithoutOps(failure.finding, setup.findContract);
}

/// Runs the passes up to the culprit, and it too if it gives an output.
static Finding signByOps(const Failure &failure, const JudgeSetup &setup) {
  Finding finding = failure.finding;
  ModuleOp program = failure.testCase.program.get();
  OwningModule input, output;
  if (finding.culprit) {
    ArrayRef<PassStep> passes = finding.pipeline;
    input = runPasses(program, passes.take_front(*finding.culprit),
                      *setup.toolchain);
    if (input && isMiscompile(finding.kind))
      output = runPasses(*input, passes[*finding.culprit], *setup.toolchain);
  }
  PassStepIR step{finding.pass, finding.kind, input ? *input : program,
                  *output};
  if (output) {
    InterpreterOptions options;
    options.entry = failure.testCase.settings.entry;
    options.limits = setup.limits;
    step.idleLoops = findIdleLoops(*input, options);
  }
  if (isMiscompile(finding.kind) &&
      getCulpritContract(finding, setup.findContract).runsDataflow) {
    if (std::string construct = nameFlowConstruct(step, failure.rewrite);
        !construct.empty()) {
      finding.signature = signDataflow(finding, construct);
      return finding;
    }
  }
  std::string op = nameEssentialOp(step, failure.rewrite);
  finding.signature = sign(finding, setup.findContract, op);
  // This is no proof, so the signature does without it.
  if (finding.pattern.empty() && output)
    finding.pattern =
        findConversionPattern(*input, finding.pipeline[*finding.culprit],
                              StringRef(op).split(':').first, setup);
  return finding;
}

Finding assay::identify(const Failure &failure, const TriageSetup &setup) {
  Finding finding = failure.finding;
  if (std::optional<std::string> signature = identifyUnreduced(failure, setup))
    finding.signature = *signature;
  else if (auto signedByOps = setup.isolate(
               [&] { return Verdict::found(signByOps(failure, setup)); });
           signedByOps.reply)
    finding = *signedByOps.reply->finding;
  return finding;
}
