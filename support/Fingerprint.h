//===- Fingerprint.h - A hash of what IR says -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_FINGERPRINT_H
#define ASSAY_SUPPORT_FINGERPRINT_H

#include "support/LLVM.h"

namespace assay {

/// Hashes the structure of valid IR, locations aside. Unlike MLIR's
/// OperationFingerPrint it is the same for a clone, within one context.
uint64_t getFingerprint(Operation *root);

} // namespace assay

#endif // ASSAY_SUPPORT_FINGERPRINT_H
