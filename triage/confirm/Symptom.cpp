//===- Symptom.cpp - Whether two failures look alike ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/confirm/Symptom.h"

#include "oracles/emitc/EmitCBackend.h"
#include "oracles/native/NativeBackend.h"
#include "support/process/CrashFrames.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace assay;

Detail assay::getDetail(const Finding &finding) {
  static constexpr std::pair<StringRef, Detail> marks[] = {
      {"operand is unlinked", Detail::ErasedValue},
      {stackOverflowMark, Detail::StackOverflow},
      {rejectedByTranslator, Detail::RejectedByTranslator},
      {rejectedByLLVM, Detail::RejectedByLLVM},
      {rejectedByCompiler, Detail::RejectedByCompiler}};
  for (auto [mark, detail] : marks)
    if (StringRef(finding.message).contains(mark))
      return detail;
  return Detail::None;
}

static bool crashesVerifier(ArrayRef<std::string> frames) {
  return llvm::is_contained(frames, "mlir::verify");
}

/// The C library notices that long after the write, in whoever calls it next.
static bool ruinsHeap(StringRef message) {
  return message.contains("malloc(): ") || message.contains("free(): ") ||
         message.contains("corrupted ");
}

/// Only a worker of ours says so. Elsewhere a cycle fills all the frames.
static bool overflowsStack(const Finding &finding) {
  constexpr int manyTurns = 6;
  return getDetail(finding) == Detail::StackOverflow ||
         (!finding.frames.empty() &&
          llvm::count(finding.frames, finding.frames.back()) >= manyTurns);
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
  // A pass that cannot deal with one of these mostly cannot with any.
  for (StringRef &word : words)
    if (llvm::is_contained(
            {"scf.for", "scf.while", "scf.if", "scf.index_switch"}, word))
      word = "scf-region";
  return llvm::join(ArrayRef(words).take_front(maxWords), "-");
}

/// What the verifier says of any op that is given a wrong operand.
static constexpr llvm::StringLiteral generalComplaints[] = {
    "does-not-dominate", "null-operand", "wrong-type"};
static constexpr llvm::StringLiteral affineComplaint =
    "no-affine-dimension-or-symbol";
/// How it words a wrong type depends on which op happens to use the value.
static constexpr llvm::StringLiteral typeComplaints[] = {
    "operand-must-be",     "result-must-be",     "requires-the-same",
    "failed-to-verify",    "control-flow-edge",  "type-mismatch",
    "the-same-type",       "cast-incompatible",  "expected-result-type",
    "expected-yield-type", "inferred-type",      "type-of-return",
    "type-of-yield",       "types-do-not-match", "shapes-do-not-match"};

/// The op that the verifier names is often just the first to use a wrong value.
static std::string summarizeComplaint(StringRef message) {
  if (message.starts_with("'") && message.contains("' op "))
    message = message.split("' op ").second;
  std::string gist = summarizeMessage(message);
  for (StringRef wording : typeComplaints)
    if (StringRef(gist).contains_insensitive(wording))
      return "wrong-type";
  if (StringRef(gist).contains("cannot-be-used-as-a-"))
    return affineComplaint.str();
  for (StringRef general : generalComplaints)
    if (StringRef(gist).contains(general))
      return general.str();
  return gist;
}

bool assay::isGeneralComplaint(StringRef key) {
  return llvm::is_contained(generalComplaints, key);
}

bool assay::breaksAffineRules(const Finding &finding) {
  return getFailureKey(finding) == affineComplaint;
}

std::string assay::getFailureKey(const Finding &finding) {
  switch (finding.kind) {
  case FindingKind::CompilerCrash:
    // LLVM exports few functions, but mostly says why it gives up.
    if (StringRef reason =
            StringRef(finding.message).split("LLVM ERROR: ").second;
        finding.pass == backEndCulprit && !reason.empty())
      return summarizeMessage(reason);
    // In which function the stack runs out is chance.
    if (overflowsStack(finding))
      return "stack-overflow";
    return ruinsHeap(finding.message) ? "" : findGuiltyFrame(finding.frames);
  case FindingKind::InvalidIR:
    return summarizeComplaint(finding.message);
  case FindingKind::LoweringFailure:
    return summarizeMessage(finding.message);
  default:
    return "";
  }
}

/// The verifier reports an erased value or dies of it, as the heap lies.
static bool leavesErasedValue(const Finding &finding) {
  return getDetail(finding) == Detail::ErasedValue ||
         (finding.kind == FindingKind::CompilerCrash &&
          crashesVerifier(finding.frames));
}

bool assay::failsAlike(const Finding &found, const Finding &target) {
  if (found.pass != target.pass || found.step != target.step)
    return false;
  if (leavesErasedValue(found) && leavesErasedValue(target))
    return true;
  return found.kind == target.kind &&
         getFailureKey(found) == getFailureKey(target);
}

/// A wrong value is a wrong result if it is printed, out of bounds if it is an
/// index, undefined if it is a divisor, a crash if it is asserted, and a hang
/// if it is a loop's bound.
static bool mayFollowFromWrongValue(FindingKind kind) {
  return llvm::is_contained(
      {FindingKind::WrongResult, FindingKind::OutOfBounds,
       FindingKind::UninitializedRead, FindingKind::UndefinedBehavior,
       FindingKind::RuntimeHang, FindingKind::RuntimeCrash},
      kind);
}

StringRef assay::getSymptom(FindingKind kind) {
  return mayFollowFromWrongValue(kind) ? "miscompile" : getKindName(kind);
}

bool assay::mayShareCause(const Finding &first, const Finding &second) {
  return first.pass == second.pass &&
         getSymptom(first.kind) == getSymptom(second.kind) &&
         getFailureKey(first) == getFailureKey(second);
}
