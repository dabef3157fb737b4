//===- Translate.h - Turns a lowered case into C --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_EMITC_TRANSLATE_H
#define ASSAY_ORACLES_EMITC_TRANSLATE_H

#include "oracles/emitc/Compiler.h"
#include "oracles/outcome/Backend.h"

namespace assay::c {

/// Starts each name that a unit defines. A batch replaces it to keep units
/// apart.
inline constexpr llvm::StringLiteral unitPrefix = "assay_case_";

/// One case's part of a translation unit.
struct Unit {
  /// Its place among the cases of the batch.
  size_t number = 0;
  /// Whether the text has tuples, which C lacks.
  bool needsCpp = false;
  /// Defines the function `start`, and calls the batch's prelude.
  std::string text;
  /// The run to be matched.
  const Outcome *source = nullptr;
};

/// Gives a unit its text, or returns why that cannot be done.
std::optional<Outcome> translate(ModuleOp module, const RunSettings &settings,
                                 Unit &unit);

} // namespace assay::c

#endif // ASSAY_ORACLES_EMITC_TRANSLATE_H
