//===- Signature.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Signature.h"

#include "reducer/Triage.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

//===----------------------------------------------------------------------===//
// Crashes and errors
//===----------------------------------------------------------------------===//

static std::string dropBracketed(StringRef text, char open, char close) {
  std::string result;
  unsigned depth = 0;
  for (char c : text) {
    depth += c == open;
    if (depth == 0)
      result += c;
    depth -= c == close && depth > 0;
  }
  return result;
}

/// The IR's own classes crash on behalf of their callers.
static bool isLibraryFrame(StringRef frame) {
  static constexpr llvm::StringLiteral prefixes[] = {
      "llvm::",          "std::",           "mlir::detail::",
      "mlir::Operation", "mlir::Value",     "mlir::Block",
      "mlir::Region",    "mlir::OpBuilder", "mlir::Builder",
      "mlir::Rewriter",  "mlir::Type",      "mlir::Attribute",
      "mlir::OpOperand", "mlir::OpResult",  "mlir::ResultRange",
      "mlir::Storage",   "mlir::IRMapping", "mlir::Op::"};
  return llvm::any_of(
      prefixes, [&](StringRef prefix) { return frame.starts_with(prefix); });
}

static std::string summarizeFrames(ArrayRef<std::string> frames) {
  for (StringRef frame : frames) {
    std::string name = dropBracketed(frame, '<', '>');
    if (!isLibraryFrame(name))
      return name;
  }
  return frames.empty() ? "" : dropBracketed(frames.front(), '<', '>');
}

static bool isOpName(StringRef text) {
  return text.contains('.') && llvm::all_of(text, [](char c) {
           return llvm::isAlnum(c) || c == '.' || c == '_';
         });
}

/// Keeps the words and the op names of a message, but no types and numbers.
static std::string summarizeMessage(StringRef message) {
  constexpr size_t maxWords = 10;
  std::string plain;
  StringRef rest = message.split('\n').first.split(": \"").first;
  while (!rest.empty()) {
    auto [outside, tail] = rest.split('\'');
    auto [quoted, next] = tail.split('\'');
    plain += outside.str() + " " + (isOpName(quoted) ? quoted.str() : "") + " ";
    rest = next;
  }
  plain = dropBracketed(dropBracketed(plain, '<', '>'), '(', ')');

  SmallVector<StringRef> words;
  llvm::SplitString(plain, words, " ,:;#[]\"");
  llvm::erase_if(words, [](StringRef word) {
    return !llvm::isAlpha(word.front()) || word == "index" ||
           (!isOpName(word) && llvm::any_of(word, llvm::isDigit));
  });
  return llvm::join(ArrayRef(words).take_front(maxWords), "-");
}

std::string assay::getFailureKey(const Finding &finding) {
  switch (finding.kind) {
  case FindingKind::CompilerCrash:
    return summarizeFrames(finding.frames);
  case FindingKind::InvalidIR:
  case FindingKind::LoweringFailure:
    return summarizeMessage(finding.message);
  default:
    return "";
  }
}

bool assay::failsAlike(const Finding &first, const Finding &second) {
  return first.kind == second.kind && first.pass == second.pass &&
         getFailureKey(first) == getFailureKey(second);
}

//===----------------------------------------------------------------------===//
// Signatures
//===----------------------------------------------------------------------===//

/// A wrong value is a wrong result if it is printed, out of bounds if it is an
/// index, undefined if it is a divisor, and a hang if it is a loop's bound.
static bool mayFollowFromWrongValue(FindingKind kind) {
  return llvm::is_contained({FindingKind::WrongResult, FindingKind::OutOfBounds,
                             FindingKind::UninitializedRead,
                             FindingKind::UndefinedBehavior,
                             FindingKind::RuntimeHang},
                            kind);
}

static StringRef getSymptom(FindingKind kind) {
  return mayFollowFromWrongValue(kind) ? "miscompile" : getKindName(kind);
}

bool assay::mayShareCause(const Finding &first, const Finding &second) {
  return first.pass == second.pass &&
         getSymptom(first.kind) == getSymptom(second.kind) &&
         getFailureKey(first) == getFailureKey(second);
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

std::string assay::signCanonicalization(const Finding &finding) {
  return joinParts(
      {getSymptom(finding.kind).str(), "canonicalize", finding.pattern});
}

/// A switch that the reduction could not drop selects the code at fault. A
/// number mostly just suits the program.
static std::string describeCulprit(const Finding &finding) {
  if (!finding.culprit)
    return finding.pass;
  const PassStep &step = finding.pipeline[*finding.culprit];
  std::set<StringRef> switches;
  for (StringRef option : step.splitOptions())
    if (auto [key, value] = option.split('='); value.empty() || value == "true")
      switches.insert(key);
  if (switches.empty())
    return finding.pass;
  return finding.pass + "{" + llvm::join(switches, ",") + "}";
}

std::string assay::sign(const Finding &finding,
                        const std::set<std::string> &essentialOps) {
  if (std::optional<std::string> known = identifyWithoutReduction(finding))
    return *known;
  std::string symptom = getSymptom(finding.kind).str();
  if (std::string key = getFailureKey(finding); !key.empty())
    return joinParts({symptom, finding.pass, key});
  return joinParts({symptom, describeCulprit(finding),
                    dropBracketed(finding.pattern, '<', '>'),
                    llvm::join(essentialOps, "+")});
}

std::optional<std::string>
assay::identifyWithoutReduction(const Finding &finding) {
  std::string key = getFailureKey(finding);
  if (key.empty() || finding.kind == FindingKind::InvalidIR)
    return std::nullopt;
  return joinParts({getKindName(finding.kind).str(), finding.pass, key});
}
