//===- ProgramTest.h - Small programs and what becomes of them ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TESTS_UNIT_INTERPRETER_PROGRAMTEST_H
#define ASSAY_TESTS_UNIT_INTERPRETER_PROGRAMTEST_H

#include "oracles/interpreter/Interpreter.h"
#include "oracles/outcome/Comparison.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "gtest/gtest.h"

namespace assay {

/// A program is the body of @main, after any declarations and a line of `---`.
/// It may use the constants of `prelude`.
class ProgramTest : public testing::Test {
protected:
  ProgramTest() { options.isSource = true; }

  Outcome run(StringRef text) {
    static std::unique_ptr<MLIRContext> context = createContext();
    auto [declarations, body] =
        text.contains("---") ? text.split("---") : std::pair(StringRef(), text);
    Expected<Case> parsed = parseCase(
        (declarations + "\nfunc.func @main() {" + prelude + body + "\nreturn }")
            .str(),
        "test", *context);
    if (!parsed)
      return Outcome::unsupported("invalid: " + toString(parsed.takeError()));
    program = std::move(parsed->program);
    return interpret(*program, options);
  }

  /// `answer` is "prints" and all the values, or a part of the fault's kind and
  /// message, or of "inconclusive: " and the reason.
  void expect(StringRef text, StringRef answer) {
    Outcome outcome = run(text);
    std::optional<Fault> fault = outcome.fault ? outcome.fault : outcome.leak;
    std::string actual = "prints " + describe(outcome.observations);
    if (fault)
      actual = (getKindName(fault->kind) + ": " + fault->message).str();
    else if (!outcome.reason.empty())
      actual = "inconclusive: " + outcome.reason;
    EXPECT_TRUE(answer.starts_with("prints")
                    ? StringRef(actual).trim() == answer
                    : StringRef(actual).contains(answer))
        << "got '" << actual << "', not '" << answer.str() << "', from"
        << text.str();
  }

  /// Each `$[A|B]$` is A in the first program and B in the second.
  void expectTwins(StringRef text, StringRef first,
                   StringRef second = "prints") {
    std::string twins[2];
    while (!text.empty()) {
      auto [common, rest] = text.split("$[");
      auto [choices, after] = rest.split("]$");
      auto [lhs, rhs] = choices.split('|');
      twins[0] += (common + lhs).str();
      twins[1] += (common + rhs).str();
      text = after;
    }
    expect(twins[0], first);
    expect(twins[1], second);
  }

  static constexpr StringRef prelude = R"(
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %huge = arith.constant 0x4000000000000000 : index
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %four = arith.constant 4 : i32
  )";

  InterpreterOptions options;
  OwningModule program;
};

} // namespace assay

#endif // ASSAY_TESTS_UNIT_INTERPRETER_PROGRAMTEST_H
