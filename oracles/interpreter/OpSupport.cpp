//===- OpSupport.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/OpSupport.h"

#include "oracles/interpreter/HandlerTable.h"

#include <map>

using namespace assay;

ArrayRef<StringRef> interp::getCoveredDialects() {
  static constexpr StringRef dialects[] = {
      "affine",  "arith",  "async", "bufferization", "builtin", "cf",
      "complex", "func",   "index", "linalg",        "math",    "memref",
      "scf",     "tensor", "ub",    "vector"};
  return dialects;
}

bool interp::canRun(mlir::OperationName name) {
  const Handler *handler = getStandardHandlers().lookup(name.getStringRef());
  return handler && handler->prepare;
}

void interp::printOpsLeftOut(raw_ostream &os) {
  std::map<StringRef, StringRef> reasons;
  for (const auto &[name, handler] : getStandardHandlers().getHandlers())
    if (!handler.prepare)
      reasons[name] = handler.reasonLeftOut;
  os << "| Op | Why it is left out |\n|---|---|\n";
  for (auto [name, reason] : reasons)
    os << "| `" << name << "` | " << reason << " |\n";
}
