//===- ToolchainProbe.h - Fits a campaign to another toolchain ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_TOOLCHAINPROBE_H
#define ASSAY_FUZZERS_CAMPAIGN_TOOLCHAINPROBE_H

#include "generators/CaseGenerator.h"
#include "oracles/toolchain/ExternalToolchain.h"

namespace assay {

/// Takes the option values that the toolchain lacks out of `catalog`, and
/// prints them and the passes that it lacks.
void narrowCatalog(PassCatalog &catalog, Toolchain &toolchain, raw_ostream &os);

/// Learns from sample programs which ops the toolchain cannot read, makes
/// `generator` avoid them, and prints them and the recipes that need them. The
/// same toolchain always gives the same result.
void narrowGenerator(CaseGenerator &generator, ExternalToolchain &toolchain,
                     raw_ostream &os);

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_TOOLCHAINPROBE_H
