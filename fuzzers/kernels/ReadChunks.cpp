//===- ReadChunks.cpp - Cuts a user's file, out of harm's way -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/kernels/ReadChunks.h"

#include "support/Files.h"
#include "support/case/CaseReader.h"
#include "support/process/Channel.h"

using namespace assay;

Expected<std::vector<Chunk>> assay::readChunks(StringRef path,
                                               const JudgeSetup &setup) {
  StringRef name = getDisplayName(path);
  Expected<std::string> contents = readFile(path);
  if (!contents)
    return contents.takeError();
  std::vector<Chunk> chunks =
      splitFile(*contents, name, [&](ArrayRef<Chunk> candidates) {
        return runInWorker(setup.hangSeconds,
                           [&] {
                             ActivityScope parsing(Activity::Pass);
                             return canRead(candidates, *setup.context);
                           })
            .reply.value_or(false);
      });
  if (chunks.empty())
    return makeError("'" + name + "' holds no program");
  if (setup.toolchain->isLinked())
    return chunks;

  auto answer = runInWorker(setup.hangSeconds, [&] {
    std::vector<std::string> texts;
    for (const Chunk &chunk : chunks) {
      ActivityScope parsing(Activity::Pass);
      texts.push_back(
          getReadableText(chunk, *setup.context, [&](StringRef text) {
            return setup.toolchain->toGenericForm(text);
          }));
    }
    return texts;
  });
  if (answer.reply)
    for (auto [chunk, text] : llvm::zip(chunks, *answer.reply))
      chunk.text = std::move(text);
  return chunks;
}
