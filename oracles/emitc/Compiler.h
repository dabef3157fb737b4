//===- Compiler.h - The system's C and C++ compilers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_EMITC_COMPILER_H
#define ASSAY_ORACLES_EMITC_COMPILER_H

#include "support/process/Process.h"

#include <vector>

namespace assay::c {

enum class Language { C, Cpp };

/// How a text is compiled.
struct Mode {
  Language language = Language::C;
  bool sanitizes = true;
};

/// A folder for one batch's files, which it removes again.
class Scratch {
public:
  static Expected<std::unique_ptr<Scratch>> create();
  ~Scratch();

  std::string getPath(StringRef name) const;

private:
  std::string folder;
};

using external::ProcessResult;

/// Runs the compiler, or a program that it has made.
ProcessResult runInCLocale(ArrayRef<std::string> command);

class Compiler {
public:
  /// Finds what CC or CXX names, or else the usual compiler.
  static Expected<Compiler> find(Mode mode);

  Language getLanguage() const { return mode.language; }

  /// Compiles `text` into the program at `path`.
  ProcessResult compile(StringRef text, StringRef path,
                        const Scratch &scratch) const;

private:
  Mode mode;
  std::vector<std::string> command;
};

} // namespace assay::c

#endif // ASSAY_ORACLES_EMITC_COMPILER_H
