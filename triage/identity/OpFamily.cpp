//===- OpFamily.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/OpFamily.h"

#include "llvm/Support/Regex.h"

using namespace assay;

StringRef assay::getOpFamily(StringRef name) {
  static const std::pair<StringRef, llvm::Regex> families[] = {
      {"division",
       llvm::Regex("^(arith|index)\\.(ceil|floor)?(div|rem)[su]i?$")},
      {"min-max", llvm::Regex("^(arith|index)\\.(min|max)[su]i?$")},
      {"shift", llvm::Regex("^(arith|index)\\.sh[lr]")},
      {"wrapping", llvm::Regex("^(arith|index)\\.(add|sub|mul)i?$")},
      {"math", llvm::Regex("^(arith\\.negf$|math\\.)")}};
  for (const auto &[family, members] : families)
    if (members.match(name))
      return family;
  return name;
}
