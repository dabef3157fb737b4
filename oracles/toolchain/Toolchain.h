//===- Toolchain.h - The compiler under test ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_TOOLCHAIN_H
#define ASSAY_ORACLES_TOOLCHAIN_TOOLCHAIN_H

#include "support/Pipeline.h"

namespace assay {

struct PassResult {
  enum class Status {
    Done,
    /// The pass reported an error.
    Refused,
    /// The pass succeeded, but its output does not verify.
    InvalidIR,
    /// Only a toolchain in another process reports these three.
    Crashed,
    Hung,
    Unreadable,
  };

  Status status = Status::Done;
  /// The first error.
  std::string message;
};

class Toolchain {
public:
  virtual ~Toolchain() = default;

  /// Such as "MLIR 22.1.8".
  virtual std::string getVersion() const = 0;

  virtual bool hasPass(StringRef name) const = 0;

  /// Checks the passes and their options, and replaces each named pipeline by
  /// its passes. The error for an unknown pass gives the nearest name.
  virtual Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) = 0;

  /// Runs a resolved step on `module` and verifies the result. Unless that is
  /// Done, `module` is good only for printing.
  virtual PassResult run(const PassStep &step, OwningModule &module) = 0;
};

/// The base of toolchains that change or watch another.
class ForwardingToolchain : public Toolchain {
public:
  explicit ForwardingToolchain(Toolchain &inner) : inner(inner) {}

  std::string getVersion() const override { return inner.getVersion(); }
  bool hasPass(StringRef name) const override { return inner.hasPass(name); }
  Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) override {
    return inner.resolve(pipeline);
  }
  PassResult run(const PassStep &step, OwningModule &module) override {
    return inner.run(step, module);
  }

protected:
  Toolchain &inner;
};

} // namespace assay

#endif // ASSAY_ORACLES_TOOLCHAIN_TOOLCHAIN_H
