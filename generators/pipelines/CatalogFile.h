//===- CatalogFile.h - Catalog rows from a user's file --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_CATALOGFILE_H
#define ASSAY_GENERATORS_PIPELINES_CATALOGFILE_H

#include "generators/pipelines/PassCatalog.h"

namespace assay {

/// Adds the rows of a JSON file, whose format docs/passes.md gives. A row for a
/// pass that has one already changes only the keys that it names.
Error loadCatalogFile(StringRef path, PassCatalog &catalog);

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_CATALOGFILE_H
