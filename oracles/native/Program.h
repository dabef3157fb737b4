//===- Program.h - A case as machine code ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_PROGRAM_H
#define ASSAY_ORACLES_NATIVE_PROGRAM_H

#include "support/LLVM.h"

namespace assay::native {

/// A function of the harness that compiled code may call.
struct RuntimeSymbol {
  template <typename Function>
  RuntimeSymbol(StringRef name, Function *function)
      : name(name), address(reinterpret_cast<void *>(function)) {}

  StringRef name;
  void *address;
};

/// What fresh memory is filled with, so that reading it shows.
inline constexpr uint8_t freshPattern = 0xA5;

/// From this size on, the time that the fill takes is not the program's.
inline constexpr uint64_t minUntimedBytes = 512;

/// The names by which the code that we add to a program calls the harness.
inline constexpr llvm::StringLiteral checkReadName = "assay.check_read";
inline constexpr llvm::StringLiteral checkWriteName = "assay.check_write";
inline constexpr llvm::StringLiteral checkOffsetName = "assay.check_offset";
inline constexpr llvm::StringLiteral fillName = "assay.fill";
inline constexpr llvm::StringLiteral crossName = "assay.cross";
/// The only symbol that a compiled program exports; see Image.
inline constexpr llvm::StringLiteral imageName = "assay.image";

/// A place where values leave the program. They are handed over as words: one
/// for each scalar of the lowered types.
struct Crossing {
  enum class Kind {
    EntryResults,
    /// The runner library's printers of memrefs.
    PrintBuffer,
    PrintShape,
    ExternalCall,
  };

  Kind kind;
  std::string name;
  /// The types of the values before lowering.
  SmallVector<mlir::Type> types;
  /// Whether a memref is one word that points to its descriptor.
  bool usesCInterface = false;
};

/// What the compiled code tells about itself. Globals follow it in memory.
struct Image {
  struct Global {
    char *address;
    uint64_t size;
    uint64_t isConstant;
  };

  void (*start)(void *);
  uint64_t numGlobals;

  ArrayRef<Global> getGlobals() const {
    return {reinterpret_cast<const Global *>(this + 1), numGlobals};
  }
};

struct Program {
  const Image *image = nullptr;
  std::vector<Crossing> crossings;
};

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_PROGRAM_H
