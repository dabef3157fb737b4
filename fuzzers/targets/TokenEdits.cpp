//===- TokenEdits.cpp - Edits of constants, attributes and types ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/IRMutator.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

/// In each group, any word may take the place of another.
static constexpr llvm::StringLiteral wordGroups[] = {
    "i0 i1 i2 i7 i8 i16 i32 i33 i63 i64 i65 i128 i1000 si8 ui64 index",
    "f16 bf16 tf32 f32 f64 f80 f128 f8E4M3FN f8E8M0FNU f4E2M1FN complex<f32>",
    "true false",
    "eq ne slt sle sgt sge ult ule ugt uge oeq ogt ord une uno",
    "mod floordiv ceildiv *",
    "add mul minsi minui maxsi maxui minnumf maximumf and or xor",
    "addi addf muli mulf assign maxs minu andi maxnumf minimumf",
    "parallel reduction",
    "d0 d1 d2 s0 s1",
    "tensor vector memref",
};

static constexpr llvm::StringLiteral extremeIntegers =
    "? 0 0 0 1 -1 63 64 65 127 -128 255 65536 2147483647 -2147483648 "
    "4294967296 4611686018427387904 9223372036854775807 -9223372036854775807 "
    "-9223372036854775808";
static constexpr llvm::StringLiteral extremeFloats =
    "0.0 -0.0 0.5 -1.0 1.0e-45 1.0e10 -1.0e19 3.0e38 1.0e308 1.0e9999 "
    "-1.0e9999";

static StringRef pickWord(StringRef words, Choices &choices) {
  SmallVector<StringRef> list;
  words.split(list, ' ');
  return choices.pick(list);
}

static StringRef findGroup(StringRef word) {
  static const auto groups = [] {
    llvm::StringMap<StringRef> groups;
    for (StringRef group : wordGroups)
      for (StringRef member : llvm::split(group, ' '))
        groups[member] = group;
    return groups;
  }();
  return groups.lookup(word);
}

static bool isNumber(StringRef token) {
  token.consume_front("-");
  return token == "?" || (!token.empty() && llvm::isDigit(token[0]));
}

static size_t measureToken(StringRef text) {
  size_t sign = text.starts_with("-");
  if (text.size() > sign && llvm::isDigit(text[sign])) {
    size_t end = text.find_first_not_of("0123456789", sign);
    return text.substr(end).starts_with(".")
               ? text.find_first_not_of("0123456789.eE+-", end)
               : end;
  }
  // An `x` parts the sizes of a shape.
  if (text[0] == 'x' && !text.starts_with("xor"))
    return 1;
  if (!llvm::isAlpha(text[0]) && !StringRef("%@^#!").contains(text[0]))
    return 1;
  return text.find_if(
      [](char c) { return !llvm::isAlnum(c) && !StringRef("_.#").contains(c); },
      1);
}

/// The numbers, and the words that have a group.
static std::vector<StringRef> findTokens(StringRef text) {
  std::vector<StringRef> tokens;
  while (!text.empty()) {
    StringRef token = text.take_front(measureToken(text));
    text = text.drop_front(token.size());
    if (isNumber(token) || !findGroup(token).empty())
      tokens.push_back(token);
  }
  return tokens;
}

static std::string drawReplacement(StringRef token, Choices &choices) {
  if (!isNumber(token))
    return pickWord(findGroup(token), choices).str();
  if (token.contains('.'))
    return pickWord(extremeFloats, choices).str();
  return choices.percent(70) ? pickWord(extremeIntegers, choices).str()
                             : std::to_string(choices.between(-2, 9));
}

static std::string drawLayout(size_t rank, Choices &choices) {
  SmallVector<StringRef> strides;
  while (strides.size() < rank)
    strides.push_back(pickWord(extremeIntegers, choices));
  StringRef offset = pickWord(extremeIntegers, choices);
  return (", strided<[" + llvm::join(strides, ", ") + "], offset: " + offset +
          ">")
      .str();
}

/// Changes the rank, the layout or the scalability of one type, everywhere.
static std::string editShapedType(StringRef text, Choices &choices) {
  StringRef kind = choices.pick<StringRef>({"memref<", "tensor<", "vector<"});
  size_t begin = text.find(kind, choices.below(text.size() + 1));
  if (begin == StringRef::npos)
    return "";
  StringRef old = text.slice(begin, text.find('>', begin) + 1);
  if (old.empty())
    return "";
  StringRef body = old.drop_front(kind.size()).drop_back();
  if (body.contains('<'))
    return "";
  StringRef element = body.substr(body.find_first_not_of("0123456789?*x"));
  StringRef sizes = body.drop_back(element.size());
  std::string bodies[] = {element.str(),
                          ("1x" + body).str(),
                          ("*x" + element).str(),
                          (sizes + "vector<2x" + element + ">").str(),
                          (sizes + "[2]x" + element).str(),
                          (body + ", 1").str(),
                          (body + drawLayout(sizes.count('x'), choices)).str()};
  return llvm::join(llvm::split(text, old),
                    (kind + choices.pick(bodies) + ">").str());
}

std::string assay::editTokens(StringRef text, Choices &choices) {
  if (choices.percent(10))
    return editShapedType(text, choices);
  std::vector<StringRef> tokens = findTokens(text);
  if (tokens.empty())
    return "";
  StringRef chosen = choices.pick(tokens);
  std::string replacement = drawReplacement(chosen, choices);
  // A type, or a size in one, has to change wherever it stands.
  bool isSize = chosen.end() != text.end() && *chosen.end() == 'x';
  bool isEverywhere = choices.percent(isNumber(chosen) && !isSize ? 15 : 85);

  std::string result;
  const char *copied = text.begin();
  for (StringRef token : tokens) {
    if (isEverywhere ? token != chosen : token.data() != chosen.data())
      continue;
    result.append(copied, token.begin()).append(replacement);
    copied = token.end();
  }
  return result.append(copied, text.end());
}
