//===- Jit.h - Turns LLVM IR into loaded machine code ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_JIT_H
#define ASSAY_ORACLES_NATIVE_JIT_H

#include "oracles/native/Program.h"

#include <memory>

namespace llvm {
class Module;
} // namespace llvm

namespace assay::native {

/// Holds one program at a time, and reuses all else from case to case.
class Jit {
public:
  static Expected<std::unique_ptr<Jit>> create(ArrayRef<RuntimeSymbol> runtime);
  virtual ~Jit() = default;

  /// Compiles a module that has its boundary, with checked accesses. The image
  /// lives until the next call.
  virtual Expected<const Image *> load(llvm::Module &code, bool optimize) = 0;
};

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_JIT_H
