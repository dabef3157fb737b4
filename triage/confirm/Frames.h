//===- Frames.h - The compiler's functions on a stack ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_CONFIRM_FRAMES_H
#define ASSAY_TRIAGE_CONFIRM_FRAMES_H

#include "support/LLVM.h"

namespace assay {

struct CodePlace {
  /// Without parameters. A lambda counts as the function that it is written in.
  /// Empty if there is no symbol for it.
  std::string function;
  /// "File.cpp:12", if the build has debug information.
  std::string line = "";

  std::string str() const {
    return line.empty() ? function : function + " (" + line + ")";
  }
};

/// Names an address in the code of this process.
CodePlace locateCode(const void *address);

/// Names a frame that reads "library+0xOFFSET", if that library is loaded here
/// and its local symbols can be had. Other frames stay as they are.
std::string resolveFrame(StringRef frame);

enum class FrameRole {
  /// It may hold a bug.
  Telling,
  /// The IR's own classes and containers act on behalf of their callers. A
  /// frame without a name says as little.
  Library,
  /// It applies patterns or runs passes, so its callers have no part in what it
  /// has called.
  Driver,
};

FrameRole getFrameRole(StringRef function);

/// The innermost function of a stack that may be at fault. Often empty.
std::string findGuiltyFrame(ArrayRef<std::string> frames);

/// Leaves out the brackets, and what stands between them.
std::string dropBracketed(StringRef text, char open, char close);

/// Whether a frame that is not yet resolved lies in this program.
bool isOwnFrame(StringRef frame);

} // namespace assay

#endif // ASSAY_TRIAGE_CONFIRM_FRAMES_H
