//===- RunLinesTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/RunLines.h"

#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

using namespace assay;

/// The commands' steps, with ',' between steps and ';' between commands.
static std::string parse(StringRef text) {
  Expected<std::vector<RunCommand>> commands = parseRunLines(text);
  if (!commands)
    return llvm::toString(commands.takeError());
  std::vector<std::string> results;
  for (const RunCommand &command : *commands) {
    results.push_back(llvm::join(
        llvm::map_range(command.pipeline, std::mem_fn(&PassStep::str)), ","));
    if (!command.entry.empty())
      results.back() += " @" + command.entry;
  }
  return llvm::join(results, ";");
}

TEST(RunLines, TellsPassesFromTheToolsOptions) {
  EXPECT_EQ(parse("// RUN: mlir-opt -split-input-file -cse %s -o - "
                  "--mlir-print-op-generic --sccp 2>&1 | FileCheck %s -strict"),
            "cse,sccp");
  EXPECT_EQ(parse("//RUN: env A=b /opt/foo-opt-19 -cse < %s # -sccp"), "cse");
}

TEST(RunLines, KeepsQuotedOptionsWhole) {
  EXPECT_EQ(parse(R"(// RUN: mlir-opt %s -a="x=1 y=2,3" -b='z' -c=k=1)"),
            "a{x=1 y=2,3},b{z},c{k=1}");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -pass-pipeline "
                  "'builtin.module(func.func(a{x=1}), b)'"),
            "func.func(a{x=1}),b");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a='$(rm x); `y` | z'"),
            "a{$(rm x); `y` | z}");
}

TEST(RunLines, FollowsContinuationsPipesAndFiles) {
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a \\\n"
                  "// RUN:   -b | \\\n"
                  "// RUN: mlir-opt -c -test-lower-to-llvm | mlir-runner -e f"),
            "a,b,c @f");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a -o %t && mlir-opt %t -b > %t2\n"
                  "// RUN: mlir-runner %t2 -e=g"),
            "a,b @g");
  EXPECT_EQ(parse("// RUN: cat %s | mlir-opt -a | sed s/x/y/ | mlir-opt -b"),
            "a");
}

TEST(RunLines, GivesEachDistinctCommand) {
  EXPECT_EQ(parse("// RUN: mlir-opt %s | mlir-opt | FileCheck %s\n"
                  "// RUN: mlir-opt %s -a\n"
                  "// RUN: mlir-opt %s -b\n"
                  "// RUN: mlir-opt %s -a -mlir-print-op-generic\n"
                  "// RUN: not mlir-opt %s -c\n"
                  "// RUN: mlir-opt %S/other.mlir -d\n"),
            "a;b");
}

TEST(RunLines, ExpandsDefinitions) {
  EXPECT_EQ(parse("// DEFINE: %{pass} = -a\n"
                  "// DEFINE: %{compile} = mlir-opt %s \\\n"
                  "// DEFINE:   %{pass}\n"
                  "// RUN: %{compile}\n"
                  "// REDEFINE: %{pass} = -b\n"
                  "// RUN: %{compile}\n"),
            "a;b");
}

TEST(RunLines, NamesWhatItCannotRead) {
  EXPECT_EQ(parse("\n// RUN: mlir-opt %s -a='x"),
            "in the RUN command at line 2: a quote is not closed");
  EXPECT_EQ(parse("// DEFINE: %{a} = %{a}\n// RUN: %{a}"),
            "in the RUN command at line 2: '%{a}' is defined by itself");
  EXPECT_EQ(
      parse("// RUN: mlir-opt %s -a='x} y'"),
      "in the RUN command at line 1: 'a{x} y}' is no pass with its options");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a,b"),
            "in the RUN command at line 1: 'a,b' is no pass with its options");
}
