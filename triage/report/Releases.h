//===- Releases.h - Which releases have a bug -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_RELEASES_H
#define ASSAY_TRIAGE_REPORT_RELEASES_H

#include "triage/confirm/Failure.h"

namespace assay {

/// Where ci/fetch-toolchains puts releases.
std::string getToolchainFolder();

/// The names of the releases there.
std::vector<std::string> listFetchedReleases();

/// Tries the case on each of those, and says on which it goes wrong. Empty if
/// none can tell.
std::string describeReleases(const Failure &failure, const TriageSetup &setup);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_RELEASES_H
