//===- Toolchain.h - The compiler under test ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_TOOLCHAIN_H
#define ASSAY_ORACLES_TOOLCHAIN_TOOLCHAIN_H

#include "oracles/outcome/FindingKind.h"
#include "oracles/outcome/Reason.h"
#include "support/case/PassContract.h"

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
    /// Something kept the pass from being tried; see `obstacle`.
    Obstructed,
  };

  Status status = Status::Done;
  /// The first error.
  std::string message;
  /// Where it crashed, innermost first.
  std::vector<std::string> frames;
  /// A hash for each pattern that applied, where the toolchain can tell.
  std::vector<uint64_t> appliedPatterns;
  Obstacle obstacle = Obstacle::ToolchainDidNotRun;
  Circumstance circumstance = Circumstance::None;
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

  /// How many passes can share their fixed cost; see support/process/Batch.h.
  virtual size_t getBatchSize() const { return 1; }

  /// Whether its passes run in this process, where patterns can be watched.
  virtual bool isLinked() const { return true; }

  /// Adds what this release does differently to the catalog's contract.
  virtual void adaptContract(const PassStep &step,
                             PassContract &contract) const {}

  /// Reads IR in a syntax that only this toolchain knows, and gives its generic
  /// form, which any MLIR reads.
  virtual std::optional<std::string> toGenericForm(StringRef text) {
    return std::nullopt;
  }

  /// Give IR and passes as this toolchain's own tools read them.
  virtual std::string spell(StringRef text) const { return text.str(); }
  virtual Pipeline spell(ArrayRef<PassStep> passes) const {
    return passes.vec();
  }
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
  size_t getBatchSize() const override { return inner.getBatchSize(); }
  bool isLinked() const override { return inner.isLinked(); }
  void adaptContract(const PassStep &step,
                     PassContract &contract) const override {
    inner.adaptContract(step, contract);
  }
  std::optional<std::string> toGenericForm(StringRef text) override {
    return inner.toGenericForm(text);
  }
  std::string spell(StringRef text) const override { return inner.spell(text); }
  Pipeline spell(ArrayRef<PassStep> passes) const override {
    return inner.spell(passes);
  }

protected:
  Toolchain &inner;
};

} // namespace assay

#endif // ASSAY_ORACLES_TOOLCHAIN_TOOLCHAIN_H
