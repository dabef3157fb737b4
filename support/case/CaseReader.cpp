//===- CaseReader.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/CaseReader.h"

#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/case/RunLines.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/Path.h"

using namespace assay;
namespace fs = llvm::sys::fs;

namespace {
struct Chunk {
  StringRef text;
  unsigned firstLine;
};

class FileReader {
public:
  FileReader(StringRef name, MLIRContext &context,
             const std::optional<Pipeline> &pipeline)
      : name(name), context(context), pipeline(pipeline) {}

  CaseSet read(StringRef contents);

private:
  CaseSet readChunks(ArrayRef<Chunk> chunks);
  void addCases(Case parsed, CaseSet &set);

  StringRef name;
  MLIRContext &context;
  const std::optional<Pipeline> &pipeline;
  std::vector<RunCommand> commands;
  /// Counts only for a case that has no other pipeline.
  std::string runLineError;
};
} // namespace

/// Leaves out the chunks that hold only comments.
static std::vector<Chunk> splitChunks(StringRef text) {
  std::vector<Chunk> chunks;
  const char *start = text.begin();
  unsigned number = 0, firstLine = 1;
  bool hasCode = false;
  for (StringRef line : llvm::split(text, '\n')) {
    ++number;
    if (line.trim() != "// -----") {
      hasCode |= !line.trim().empty() && !line.ltrim().starts_with("//");
      continue;
    }
    if (hasCode)
      chunks.push_back({StringRef(start, line.begin() - start), firstLine});
    start = line.begin();
    firstLine = number;
    hasCode = false;
  }
  if (hasCode)
    chunks.push_back({StringRef(start, text.end() - start), firstLine});
  return chunks;
}

void FileReader::addCases(Case parsed, CaseSet &set) {
  bool hasPipeline = pipeline || parsed.hasReproducer;
  if (pipeline)
    parsed.pipeline = *pipeline;
  if (!hasPipeline && !runLineError.empty())
    return set.errors.push_back(runLineError);
  if (commands.empty() || parsed.hasReproducer)
    return set.cases.push_back(std::move(parsed));

  llvm::StringSet<> entries;
  size_t first = set.cases.size();
  SmallVector<unsigned> lines;
  for (const RunCommand &command : commands) {
    Case variant = parsed.clone();
    if (parsed.program->lookupSymbol(command.entry))
      variant.settings.entry = command.entry;
    if (!hasPipeline)
      variant.pipeline = command.pipeline;
    else if (!entries.insert(variant.settings.entry).second)
      continue;
    set.cases.push_back(std::move(variant));
    lines.push_back(command.line);
  }
  if (lines.size() > 1)
    for (auto [index, line] : llvm::enumerate(lines))
      set.cases[first + index].name += " (RUN at " + std::to_string(line) + ")";
}

CaseSet FileReader::readChunks(ArrayRef<Chunk> chunks) {
  CaseSet set;
  for (const Chunk &chunk : chunks) {
    std::string chunkName = chunks.size() > 1
                                ? (name + ":" + Twine(chunk.firstLine)).str()
                                : name.str();
    // Blank lines keep the locations those of the whole file.
    Expected<Case> parsed =
        parseCase(std::string(chunk.firstLine - 1, '\n') + chunk.text.str(),
                  name, context);
    if (parsed) {
      parsed->name = chunkName;
      addCases(std::move(*parsed), set);
    } else if (chunks.size() > 1 && chunk.text.contains("expected-error")) {
      llvm::consumeError(parsed.takeError());
      set.skipped.push_back(chunkName);
    } else {
      set.errors.push_back(llvm::toString(parsed.takeError()));
    }
  }
  return set;
}

CaseSet FileReader::read(StringRef contents) {
  if (mlir::isBytecode(llvm::MemoryBufferRef(contents, name)))
    return readChunks(Chunk{contents, 1});

  std::string text = normalizeText(contents);
  if (Error error = parseRunLines(text).moveInto(commands))
    runLineError =
        ("cannot read '" + name + "': " + llvm::toString(std::move(error)))
            .str();
  std::vector<Chunk> chunks = splitChunks(text);
  if (chunks.empty())
    return {{}, {("'" + name + "' holds no program").str()}};

  CaseSet split = readChunks(chunks);
  if (split.errors.empty() || chunks.size() == 1 ||
      llvm::any_of(commands, std::mem_fn(&RunCommand::splitsInput)))
    return split;
  // The markers may be mere rules between parts that need each other.
  CaseSet whole = readChunks(Chunk{text, 1});
  return whole.errors.empty() ? std::move(whole) : std::move(split);
}

CaseSet assay::parseCases(StringRef contents, StringRef name,
                          MLIRContext &context,
                          const std::optional<Pipeline> &pipeline) {
  return FileReader(name, context, pipeline).read(contents);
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

CaseSet assay::readCases(StringRef path, MLIRContext &context,
                         const std::optional<Pipeline> &pipeline) {
  CaseSet all;
  std::vector<std::string> files;
  if (path == "-" || !fs::is_directory(path))
    files.push_back(path.str());
  else if (Error error = findCaseFiles(path, files))
    all.errors.push_back(llvm::toString(std::move(error)));
  else if (files.empty())
    all.errors.push_back(("'" + path + "' holds no .mlir file").str());

  for (StringRef file : files) {
    Expected<std::string> contents = readFile(file);
    if (!contents) {
      all.errors.push_back(llvm::toString(contents.takeError()));
      continue;
    }
    CaseSet set = parseCases(*contents, file == "-" ? "<stdin>" : file, context,
                             pipeline);
    llvm::move(set.cases, std::back_inserter(all.cases));
    llvm::append_range(all.errors, set.errors);
    llvm::append_range(all.skipped, set.skipped);
  }
  return all;
}

Expected<Case> assay::readCase(StringRef path, MLIRContext &context,
                               const std::optional<Pipeline> &pipeline) {
  CaseSet set = readCases(path, context, pipeline);
  if (!set.errors.empty())
    return makeError(llvm::join(set.errors, "\n"));
  if (set.cases.size() != 1)
    return makeError("'" + path + "' holds " + Twine(set.cases.size()) +
                     " cases, but this command takes one: give it a single "
                     "chunk, and choose among RUN lines with --pass-pipeline");
  return std::move(set.cases.front());
}
