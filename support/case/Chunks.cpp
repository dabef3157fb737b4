//===- Chunks.cpp - The pieces of a file that are read alone --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/Chunks.h"

#include "support/Files.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <map>

using namespace assay;

/// The name of the part that `line` starts for `split-file`, if it starts one.
static std::optional<StringRef> getPartName(StringRef line) {
  line = line.drop_front(line.starts_with("//") ? 2 : !line.empty());
  return line.consume_front("--- ") ? std::optional(line.trim()) : std::nullopt;
}

static std::optional<Chunk> findPart(const Chunk &whole, StringRef name) {
  std::optional<Chunk> part;
  unsigned number = 0;
  for (StringRef line : llvm::split(whole.text, '\n')) {
    ++number;
    std::optional<StringRef> started = getPartName(line);
    if (part && started)
      break;
    if (part)
      part->text += (line + "\n").str();
    else if (started == name)
      part = {whole.file, whole.name, "\n", number};
  }
  return part;
}

/// mlir-opt cuts at a marker wherever in a line it stands.
static size_t findMarker(StringRef line, StringRef marker) {
  size_t at = line.find(marker);
  if (at == StringRef::npos || line.contains("RUN:"))
    return StringRef::npos;
  StringRef after = line.drop_front(at + marker.size()).trim();
  bool isInComment = line.take_front(at).contains("//");
  return !isInComment && (after.empty() || after.starts_with("//"))
             ? at
             : StringRef::npos;
}

static std::vector<Chunk> splitAt(const Chunk &whole, StringRef marker) {
  std::vector<Chunk> chunks;
  Chunk next{whole.file, whole.name, "", whole.firstLine, whole.commands};
  unsigned number = whole.firstLine;
  bool hasCode = false;
  for (StringRef line : llvm::split(whole.text, '\n')) {
    size_t at = findMarker(line, marker);
    StringRef code = line.take_front(at);
    hasCode |= !code.trim().empty() && !code.ltrim().starts_with("//");
    next.text += (code + "\n").str();
    if (at != StringRef::npos) {
      if (std::exchange(hasCode, false))
        chunks.push_back(next);
      next.text = "\n";
      next.firstLine = number;
    }
    ++number;
  }
  if (hasCode)
    chunks.push_back(std::move(next));
  return chunks;
}

/// Gives a chunk for each text that `commands` start from.
static std::vector<Chunk> groupByInput(const Chunk &whole,
                                       std::vector<RunCommand> commands) {
  std::vector<Chunk> inputs;
  for (RunCommand &command : commands) {
    std::optional<Chunk> text = whole;
    if (!command.input.part.empty() &&
        !(text = findPart(whole, command.input.part))) {
      command.obstacle = "line " + std::to_string(command.line) +
                         ": the file has no part '" + command.input.part + "'";
      command.input = {};
      text = whole;
    }
    auto same = llvm::find_if(inputs, [&](const Chunk &other) {
      return other.commands.front().input == command.input;
    });
    Chunk &input = same == inputs.end() ? inputs.emplace_back(*text) : *same;
    input.commands.push_back(std::move(command));
  }
  if (inputs.empty())
    inputs.push_back(whole);
  return inputs;
}

std::vector<Chunk>
assay::splitFile(StringRef contents, StringRef file,
                 function_ref<bool(ArrayRef<Chunk>)> parses) {
  if (mlir::isBytecode(llvm::MemoryBufferRef(contents, file)))
    return {{file.str(), file.str(), contents.str()}};

  Chunk whole{file.str(), file.str(), normalizeText(contents)};
  // Commands that cut the file in different ways may still share chunks.
  std::map<std::pair<unsigned, std::string>, std::vector<RunCommand>> readers;
  std::vector<RunCommand> commands = findRunCommands(whole.text, file);
  for (const Chunk &input : groupByInput(whole, commands)) {
    StringRef marker =
        input.commands.empty() ? StringRef() : input.commands[0].input.marker;
    std::vector<Chunk> pieces =
        splitAt(input, marker.empty() ? defaultChunkMarker : marker);
    if (marker.empty() && pieces.size() > 1 && !parses(pieces) && parses(input))
      pieces = {input};
    for (const Chunk &piece : pieces)
      llvm::append_range(readers[{piece.firstLine, piece.text}],
                         input.commands);
  }

  std::vector<Chunk> chunks;
  for (auto &[place, chunkCommands] : readers) {
    auto &[line, text] = place;
    chunks.push_back({whole.file, whole.name, text, line, chunkCommands});
    if (readers.size() > 1)
      chunks.back().name += ":" + std::to_string(line);
  }
  return chunks;
}
