//===- Compiler.cpp - The system's C and C++ compilers --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/emitc/Compiler.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace assay;
using namespace assay::c;
namespace sys = llvm::sys;

Expected<std::unique_ptr<Scratch>> Scratch::create() {
  llvm::SmallString<64> path;
  if (std::error_code error =
          sys::fs::createUniqueDirectory("mlir-assay-emitc", path))
    return makeError("cannot create a temporary folder: " + error.message());
  auto scratch = std::make_unique<Scratch>();
  scratch->folder = path.str();
  return scratch;
}

Scratch::~Scratch() { (void)sys::fs::remove_directories(folder); }

std::string Scratch::getPath(StringRef name) const {
  return (folder + "/" + name).str();
}

ProcessResult c::runInCLocale(ArrayRef<std::string> command) {
  // Only a last resort: compiled cases limit their own CPU time.
  constexpr double maxSeconds = 600;
  // We read the messages, so they must be in English and in the usual form.
  external::ProcessOptions options;
  options.environment = {"LC_ALL=C",
                         "ASAN_OPTIONS=", "UBSAN_OPTIONS=", "LSAN_OPTIONS="};
  return external::runProcess(command, "", maxSeconds, options);
}

static std::optional<std::string> findProgram(StringRef name) {
  return llvm::expectedToOptional(external::findProgram(name));
}

Expected<Compiler> Compiler::find(Mode mode) {
  bool isC = mode.language == Language::C;
  StringRef variable = isC ? "CC" : "CXX";
  StringRef title = isC ? "C compiler" : "C++ compiler";
  Compiler compiler;
  compiler.mode = mode;

  std::string choice = sys::Process::GetEnv(variable).value_or("");
  SmallVector<StringRef> words;
  llvm::SplitString(choice, words);
  if (!words.empty()) {
    std::optional<std::string> path = findProgram(words.front());
    if (!path)
      return makeError("no " + title + ": " + variable + " names '" +
                       words.front() + "', which is not a program");
    compiler.command.assign(words.begin(), words.end());
    compiler.command.front() = *path;
    return compiler;
  }
  for (StringRef name : {isC ? "cc" : "c++", isC ? "clang" : "clang++",
                         isC ? "clang-22" : "clang++-22"}) {
    if (std::optional<std::string> path = findProgram(name)) {
      compiler.command = {*path};
      // Linking the sanitizers is most of the cost of a small batch.
      if (findProgram("ld.gold"))
        compiler.command.emplace_back("-fuse-ld=gold");
      return compiler;
    }
  }
  return makeError("no " + title +
                   ": the emitc oracle needs one; install it, or set " +
                   variable);
}

ProcessResult Compiler::compile(StringRef text, StringRef path,
                                const Scratch &scratch) const {
  bool isC = mode.language == Language::C;
  std::string source = scratch.getPath(isC ? "batch.c" : "batch.cpp");
  if (Error error = writeFile(source, text))
    return {ProcessResult::End::Lost, 0, llvm::toString(std::move(error))};
  std::vector<std::string> arguments = command;
  arguments.insert(
      arguments.end(),
      // From C++17 on, math.h alone costs as much as twenty cases.
      {isC ? "-std=gnu11" : "-std=gnu++14",
       isC ? "-Werror=implicit-function-declaration" : "-fno-exceptions", "-O0",
       "-pipe", "-ffp-contract=off", source, "-o", path.str(), "-lm"});
  if (mode.sanitizes)
    arguments.insert(
        arguments.end(),
        {"-fsanitize=address,undefined,float-cast-overflow",
         // ASan reports what these would, and they cost the most.
         "-fno-sanitize=null,alignment,pointer-overflow,object-size",
         "-fno-sanitize-recover=all"});
  return runInCLocale(arguments);
}
