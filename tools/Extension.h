//===- Extension.h - What a downstream project adds -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_EXTENSION_H
#define ASSAY_TOOLS_EXTENSION_H

#include "generators/pipelines/PassCatalog.h"
#include "generators/programs/Generator.h"
#include "oracles/interpreter/HandlerTable.h"

namespace assay {

/// The project registers its passes with MLIR as it does for its own `foo-opt`.
struct Extension {
  /// Its dialects, which are loaded at start.
  mlir::DialectRegistry dialects;
  /// Gives its ops their meaning. May be null.
  std::function<void(interp::HandlerTable &)> addHandlers;
  /// Put its ops into generated programs.
  std::vector<Recipe> recipes;
  /// Describes its passes. May be null.
  std::function<void(PassCatalog &)> addRows;
  /// The passes that turn its ops into upstream's, before a back end takes
  /// over.
  Pipeline lowering;

  /// The upstream ones, and then the project's.
  std::vector<Recipe> getAllRecipes() const;
  PassCatalog getCatalog() const;
};

/// The extension that the running driver was given.
const Extension &getExtension();

} // namespace assay

#endif // ASSAY_TOOLS_EXTENSION_H
