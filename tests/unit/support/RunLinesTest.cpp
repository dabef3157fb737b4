//===- RunLinesTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/RunLines.h"

#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

using namespace assay;

/// The commands' steps or obstacles, with ',' between steps and ';' between
/// commands.
static std::string parse(StringRef text) {
  std::vector<std::string> results;
  for (const RunCommand &command : findRunCommands(text, "/my tests/t.mlir")) {
    if (!command.obstacle.empty()) {
      results.push_back(command.obstacle);
      continue;
    }
    results.push_back(llvm::join(
        llvm::map_range(command.pipeline, std::mem_fn(&PassStep::str)), ","));
    if (!command.input.part.empty())
      results.back() += " on " + command.input.part;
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
                  "// RUN: mlir-opt -c | mlir-runner -e f"),
            "a,b,c @f");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a -o %t && mlir-opt %t -b > %t2\n"
                  "// RUN: mlir-runner %t2 -e=g"),
            "a,b @g");
  EXPECT_EQ(parse("// RUN: cat %s | mlir-opt -a | tee %t | mlir-opt -b\n"
                  "// RUN: cp %t %t.2; (mlir-opt -c <%t.2) 2>&1 | count 3"),
            "a,b;a,c");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a 2> %t.log 1>%t\n"
                  "// RUN: cat %t | mlir-opt - -b | ./my-checker %s"),
            "a,b");
}

TEST(RunLines, GivesEachDistinctCommand) {
  EXPECT_EQ(parse("// RUN: mlir-opt %s | mlir-opt | FileCheck %s\n"
                  "// RUN: mlir-opt %s -a\n"
                  "// RUN: mlir-opt %s -b\n"
                  "// RUN: mlir-opt %s -a -mlir-print-op-generic\n"
                  "// RUN: not mlir-opt %s -c\n"
                  "// END.\n"
                  "// RUN: mlir-opt %s -d\n"),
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
            "line 2: a quote is not closed");
  EXPECT_EQ(parse("// DEFINE: %{a} = %{a}\n// RUN: %{a}"),
            "line 2: '%{a}' is defined by itself");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a='x} y'"),
            "line 1: 'a{x} y}' is no pass with its options");
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a,b"),
            "line 1: 'a,b' is no pass with its options");
}

TEST(RunLines, KnowsEverySpellingOfAPath) {
  for (std::string path : {"%/s", "%:s", "%{s:real}", "%{/s:real}", "%S/t.mlir",
                           "%p/./t.mlir", "%S/%{s:basename}", "\"%s\""})
    EXPECT_EQ(parse("// RUN: mlir-opt -a " + path), "a") << path;
  EXPECT_EQ(parse("// RUN: mlir-opt %s -a=lib=%p/x"), "a{lib=/my tests/x}");
}

TEST(RunLines, LooksThroughWrappers) {
  for (std::string tool :
       {"timeout -k 1 60s mlir-opt", "env -u A B=c nice -n 5 mlir-opt",
        "not not mlir-opt", "valgrind --tool=none mlir-opt", "%myopt",
        "%{mlir_opt}", "%run_under %bin/foo-opt.exe"})
    EXPECT_EQ(parse("// RUN: " + tool + " %s -a"), "a") << tool;
}

TEST(RunLines, KnowsTheOptionsOfLLVM) {
  EXPECT_EQ(parse("// RUN: mlir-opt --time-passes --print-after-all -stats "
                  "--info-output-file %t %s -a -mlir-timing-display list"),
            "a");
}

TEST(RunLines, TakesEachBranchOfACondition) {
  EXPECT_EQ(parse("// RUN: mlir-opt %s %if x %{ -a %} %else %{ -b %if y && !z "
                  "%{-c%} %else %{-d%} %} -o %t\n"
                  "// RUN: %if x %{ mlir-opt %t -e1 %}"),
            "a,e1;b,c;b,d");
}

TEST(RunLines, FollowsSplitFile) {
  EXPECT_EQ(parse("// RUN: rm -rf %t && split-file --leading-lines %s %t\n"
                  "// RUN: mlir-opt %t/x.mlir -a\n"
                  "// RUN: cd %t && mlir-opt sub/y.mlir -a"),
            "a on x.mlir;a on sub/y.mlir");
}

TEST(RunLines, NamesWhatItCannotFollow) {
  std::string byShell = "line 1: only a shell can tell what '";
  std::pair<std::string, std::string> rows[] = {
      {"mlir-opt %s -a | sed s/x/y/ | mlir-opt -b",
       "a;" + byShell + "sed' does with the text"},
      {"cp %s %t; sed -i s/x/y/ %t; mlir-opt %t -b",
       byShell + "sed' does with the text"},
      {"cat %s %S/more.mlir | mlir-opt -a",
       byShell + "cat' does with the text"},
      {"my-compiler %s -a | FileCheck %s",
       byShell + "my-compiler' does with the text"},
      {"sh -c 'mlir-opt %s -a'", byShell + "sh' does with the text"},
      {"mlir-opt %s %flags", "line 1: '%flags' may stand for any flags"},
      {"cat %s | mlir-opt $FLAGS", "line 1: '$FLAGS' may stand for any flags"},
      {"mlir-opt %s -a=n=%width",
       "line 1: only lit knows what the '%' stands for in '--a=n=%width'"},
      {"mlir-opt %S/other.mlir -a",
       "line 1: the input of mlir-opt, '%S/other.mlir', is not this file"},
      {"cat %s >> %t; mlir-opt %t -a",
       "line 1: '%t' is put together from pieces"},
      {"not --crash mlir-opt %s -a", "line 1: the command is meant to fail"},
      {"%if x mlir-opt %s -a", "line 1: '%if' lacks its '%{' or its '%}'"}};
  for (auto &[command, expected] : rows)
    EXPECT_EQ(parse("// RUN: " + command), expected) << command;
}
