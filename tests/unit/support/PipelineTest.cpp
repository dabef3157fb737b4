//===- PipelineTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/Pipeline.h"

#include "gtest/gtest.h"

using namespace assay;

static std::string reprint(StringRef text) {
  Expected<Pipeline> pipeline = parsePipeline(text);
  return pipeline ? printPipeline(*pipeline)
                  : llvm::toString(pipeline.takeError());
}

TEST(Pipeline, FlattensNestedPasses) {
  EXPECT_EQ(reprint("builtin.module( a{x=1 y={p,q}}, func.func(b, c{}),\n d)"),
            "builtin.module(a{x=1 y={p,q}},func.func(b),func.func(c),d)");
  EXPECT_EQ(reprint("a,b"), "builtin.module(a,b)");
  EXPECT_EQ(reprint("builtin.module()"), "builtin.module()");
}

TEST(Pipeline, SaysWhereTheSyntaxIsWrong) {
  EXPECT_EQ(reprint("a b"),
            "in pipeline 'a b', column 3: expected ',' between passes");
  EXPECT_EQ(reprint("a)"), "in pipeline 'a)', column 2: unbalanced ')'");
  EXPECT_EQ(reprint("f(a"), "in pipeline 'f(a', column 4: 'f(' lacks its ')'");
  EXPECT_EQ(reprint("a{x"),
            "in pipeline 'a{x', column 3: the options of 'a' lack their '}'");
}

TEST(Pipeline, ReadsOptions) {
  PassStep step{"a", "on off=false list={1 2} text=\"x y\""};
  EXPECT_EQ(step.splitOptions().size(), 4u);
  EXPECT_TRUE(step.isEnabled("on"));
  EXPECT_FALSE(step.isEnabled("off", /*byDefault=*/true));
  EXPECT_EQ(step.getOption("list"), "{1 2}");
  EXPECT_EQ(step.getOption("absent"), std::nullopt);
}
