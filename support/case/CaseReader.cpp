//===- CaseReader.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/CaseReader.h"

#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/case/Schedule.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace assay;
namespace fs = llvm::sys::fs;

static Expected<Case> parseChunk(const Chunk &chunk, MLIRContext &context) {
  // Blank lines keep the locations those of the whole file.
  Expected<Case> parsed = parseCase(
      std::string(chunk.firstLine - 1, '\n') + chunk.text, chunk.file, context);
  if (parsed)
    parsed->name = chunk.name;
  return parsed;
}

bool assay::canRead(ArrayRef<Chunk> chunks, MLIRContext &context) {
  return llvm::none_of(chunks, [&](const Chunk &chunk) {
    return llvm::errorToBool(parseChunk(chunk, context).takeError());
  });
}

std::string assay::getReadableText(const Chunk &chunk, MLIRContext &context,
                                   ToGenericForm toGenericForm) {
  if (!toGenericForm || canRead(chunk, context))
    return chunk.text;
  std::optional<std::string> generic =
      toGenericForm(std::string(chunk.firstLine - 1, '\n') + chunk.text);
  if (!generic)
    return chunk.text;
  std::string file;
  llvm::raw_string_ostream os(file);
  llvm::printEscapedString(chunk.file, os);
  // The test's comments are gone, and this one has a meaning for us.
  return llvm::join(llvm::split(*generic, "\"<stdin>\""), "\"" + file + "\"") +
         (chunk.expectsError() ? "// expected-error\n" : "");
}

Expected<std::vector<ChunkCase>>
assay::readChunk(const Chunk &chunk, MLIRContext &context,
                 const std::optional<Pipeline> &pipeline) {
  Expected<Case> parsed = parseChunk(chunk, context);
  if (!parsed) {
    // A template, for one, is no MLIR until the RUN line has filled it in.
    if (pipeline || chunk.commands.empty() ||
        llvm::any_of(chunk.commands, [](const RunCommand &command) {
          return command.obstacle.empty();
        }))
      return parsed.takeError();
    llvm::consumeError(parsed.takeError());
    parsed = Case{nullptr, {}, {}, chunk.name};
  }
  if (pipeline)
    if (Error error = replacePipeline(*parsed, *pipeline))
      return error;
  std::vector<ChunkCase> cases;
  if (chunk.commands.empty() || parsed->hasReproducer) {
    cases.push_back({std::move(*parsed)});
    return cases;
  }

  llvm::StringSet<> entries;
  SmallVector<unsigned> lines;
  for (const RunCommand &command : chunk.commands) {
    ChunkCase variant{{nullptr, {}, {}, chunk.name}, !pipeline};
    if (!pipeline && !command.obstacle.empty()) {
      variant.obstacle = command.obstacle;
    } else {
      Case &testCase = variant.testCase = parsed->clone();
      testCase.settings.opaqueOps |= command.allowsUnregisteredOps;
      if (testCase.program->lookupSymbol(command.entry))
        testCase.settings.entry = command.entry;
      if (pipeline && !entries.insert(testCase.settings.entry).second)
        continue;
      if (!pipeline)
        if (Error error = replacePipeline(testCase, command.pipeline))
          variant.obstacle = "line " + std::to_string(command.line) + ": " +
                             llvm::toString(std::move(error));
    }
    cases.push_back(std::move(variant));
    lines.push_back(command.line);
  }
  if (cases.size() > 1)
    for (auto [variant, line] : llvm::zip(cases, lines))
      variant.testCase.name += " (RUN at " + std::to_string(line) + ")";
  return cases;
}

CaseSet assay::parseCases(StringRef contents, StringRef name,
                          MLIRContext &context,
                          const std::optional<Pipeline> &pipeline,
                          ToGenericForm toGenericForm) {
  std::vector<Chunk> chunks =
      splitFile(contents, name, [&](ArrayRef<Chunk> candidates) {
        return canRead(candidates, context);
      });
  CaseSet set;
  if (chunks.empty())
    set.errors.push_back(("'" + name + "' holds no program").str());
  for (Chunk &chunk : chunks) {
    chunk.text = getReadableText(chunk, context, toGenericForm);
    std::vector<ChunkCase> cases;
    Error error = readChunk(chunk, context, pipeline).moveInto(cases);
    if (error && chunks.size() > 1 && chunk.expectsError()) {
      llvm::consumeError(std::move(error));
      set.skipped.push_back(chunk.name);
    } else if (error) {
      set.errors.push_back(llvm::toString(std::move(error)));
    }
    for (ChunkCase &read : cases) {
      if (read.obstacle.empty())
        set.cases.push_back(std::move(read.testCase));
      else
        set.errors.push_back(("cannot follow the RUN command of '" + name +
                              "' at " + read.obstacle)
                                 .str());
    }
  }
  return set;
}

Error assay::findCaseFiles(StringRef folder, std::vector<std::string> &files) {
  Expected<std::vector<std::string>> entries = listFolder(folder);
  if (!entries)
    return entries.takeError();
  for (StringRef entry : *entries) {
    if (llvm::sys::path::filename(entry).starts_with("."))
      continue;
    if (fs::is_directory(entry)) {
      if (!fs::is_symlink_file(entry))
        if (Error error = findCaseFiles(entry, files))
          return error;
    } else if (entry.ends_with_insensitive(".mlir") ||
               entry.ends_with_insensitive(".mlirbc")) {
      files.push_back(entry.str());
    }
  }
  return Error::success();
}

Expected<std::vector<std::string>> assay::listCaseFiles(StringRef path) {
  std::vector<std::string> files;
  if (path == "-" || !fs::is_directory(path))
    files.push_back(path.str());
  else if (Error error = findCaseFiles(path, files))
    return error;
  if (files.empty())
    return makeError("'" + path + "' holds no .mlir file");
  return files;
}

CaseSet assay::readCases(StringRef path, MLIRContext &context,
                         const std::optional<Pipeline> &pipeline,
                         ToGenericForm toGenericForm) {
  CaseSet all;
  std::vector<std::string> files;
  if (Error error = listCaseFiles(path).moveInto(files))
    all.errors.push_back(llvm::toString(std::move(error)));
  for (StringRef file : files) {
    Expected<std::string> contents = readFile(file);
    if (!contents) {
      all.errors.push_back(llvm::toString(contents.takeError()));
      continue;
    }
    CaseSet set = parseCases(*contents, getDisplayName(file), context, pipeline,
                             toGenericForm);
    llvm::move(set.cases, std::back_inserter(all.cases));
    llvm::append_range(all.errors, set.errors);
    llvm::append_range(all.skipped, set.skipped);
  }
  return all;
}

Expected<Case> assay::readCase(StringRef path, MLIRContext &context,
                               const std::optional<Pipeline> &pipeline,
                               ToGenericForm toGenericForm) {
  CaseSet set = readCases(path, context, pipeline, toGenericForm);
  if (!set.errors.empty())
    return makeError(llvm::join(set.errors, "\n"));
  if (set.cases.size() != 1)
    return makeError("'" + path + "' holds " + Twine(set.cases.size()) +
                     " cases, but this command takes one: give it a single "
                     "chunk, and choose among RUN lines with --pass-pipeline");
  return std::move(set.cases.front());
}
