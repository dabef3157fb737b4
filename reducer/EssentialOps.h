//===- EssentialOps.h - The ops that a bug is about -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_ESSENTIALOPS_H
#define ASSAY_REDUCER_ESSENTIALOPS_H

#include "reducer/PatternBlame.h"

#include <set>

namespace assay {

/// Names the ops of a reduced program that characterise its bug: those that the
/// culprit changed on the way from `input` to `output`, those around them and
/// those that feed them, without what any program has. `output` is null if the
/// pass gave none.
std::set<std::string> findEssentialOps(ModuleOp input, ModuleOp output,
                                       StringRef pass, const Rewrite &guilty);

} // namespace assay

#endif // ASSAY_REDUCER_ESSENTIALOPS_H
