//===- OutdatedSyntax.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/OutdatedSyntax.h"

#include "support/Spelling.h"

#include "llvm/Support/Regex.h"

using namespace assay;

namespace {
struct Change {
  const char *old;
  const char *current;
};
} // namespace

static constexpr Change renamedOps[] = {
    {"arith.maxf", "arith.maximumf"},
    {"arith.minf", "arith.minimumf"},
    {"bufferization.to_memref", "bufferization.to_buffer"},
    {"builtin.func", "func.func"},
    {"func", "func.func"},
    {"linalg.elemwise_binary", "linalg.elementwise"},
    {"linalg.elemwise_unary", "linalg.elementwise"},
    {"linalg.init_tensor", "tensor.empty"},
    {"linalg.pad_tensor", "tensor.pad"},
    {"math.abs", "math.absf"},
    {"memref.buffer_cast", "bufferization.to_buffer"},
    {"memref.tensor_load", "bufferization.to_tensor"},
    {"memref.tensor_store", "bufferization.materialize_in_destination"},
    {"scf.foreach_thread", "scf.forall"},
    {"scf.foreach_thread.perform_concurrently", "scf.forall.in_parallel"},
    {"tensor.pack", "linalg.pack"},
    {"tensor.unpack", "linalg.unpack"},
    {"vector.extractelement", "vector.extract"},
    {"vector.insertelement", "vector.insert"},
    {"vector.splat", "vector.broadcast"},
};

/// A regular expression for a line in the old form, and the form of today.
static constexpr Change changedForms[] = {
    {"operand_segment_sizes", "operandSegmentSizes"},
    {"bufferization\\.to_tensor[^:]*: *memref<.*> *$",
     "bufferization.to_tensor %m : memref<...> to tensor<...>"},
    {"expand_shape[^:]*]] *:",
     "expand_shape %x [[...]] output_shape [...] : ..."},
    {"vector\\.extract [^:]*: *vector<[^>]*> *$",
     "vector.extract %v[...] : RESULT from vector<...>"},
    {"scf\\.reduce *\\([^:]*\\) *:", "scf.reduce(%x : TYPE) {...}"},
};

static std::string adviseOnUnknownOp(StringRef name, MLIRContext &context) {
  for (const Change &change : renamedOps)
    if (name == change.old)
      return ("'" + name + "' is outdated; write '" + change.current + "'")
          .str();

  auto [dialect, mnemonic] = name.split('.');
  // The standard dialect's ops were written without a prefix.
  if (mnemonic.empty() || dialect == "std") {
    for (StringRef heir : {"arith", "memref", "cf", "math"}) {
      std::string moved = (heir + "." + name.substr(name.find('.') + 1)).str();
      if (context.isOperationRegistered(moved))
        return ("'" + name + "' is outdated; write '" + moved + "'").str();
    }
  } else if (!context.getLoadedDialect(dialect)) {
    return ("'" + name + "' needs its dialect; see --load-dialect-plugin")
        .str();
  }
  std::vector<std::string> known;
  for (mlir::RegisteredOperationName op : context.getRegisteredOperations())
    known.push_back(op.getStringRef().str());
  return ("there is no op '" + name + "'" + suggestNearest(name, known)).str();
}

std::string assay::adviseOnParseError(StringRef error, StringRef sourceLine,
                                      MLIRContext &context) {
  SmallVector<StringRef> match;
  for (StringRef pattern :
       {"custom op '([^']*)' is unknown", "not found for custom op '([^']*)'",
        "unregistered operation '([^']*)'"})
    if (llvm::Regex(pattern).match(error, &match))
      return adviseOnUnknownOp(match[1], context);

  for (const Change &change : changedForms)
    if (llvm::Regex(change.old).match(sourceLine))
      return ("this spelling is outdated; write '" + Twine(change.current) +
              "'")
          .str();
  return "";
}
