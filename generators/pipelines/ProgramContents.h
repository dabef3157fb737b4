//===- ProgramContents.h - What a program holds, in brief -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An item is an op's name, or one of the traits below. A dotted prefix stands
// for all that starts with it: "scf", "async.runtime".
//
//   tensor-type, memref-type, vector-type   a value has such a type
//   layout-type       a memref has a layout
//   scalar-tensor     a tensor has rank 0
//   half-float        a value holds f16 or bf16
//   tensor-arith      an elementwise op works on tensors
//   tensor-forall     an scf.forall has shared outputs
//   wide-arith, wide-memory, wide-call      an op that wide-integer emulation
//                     knows works on i64
//   wide-elsewhere    another op does
//   beyond-c          the conversions to EmitC refuse an op or a type
//   nested-alloc      a buffer is allocated below the top of its function
//   tiny-alloca       an alloca has so few elements that they may become values
//   transfer-in-loop  a vector transfer lies in a loop
//   mapped-loop       a parallel loop is mapped to a GPU
//   cf-loop           blocks may form a loop
//   confined-scf      an scf op lies in a region that must stay one block
//   opaque-region     an op's regions give results in a way of their own
//   nested-free       see freesNestedAllocation
//   buffer-result     a function returns a memref, or will once bufferized
//   shared-result     see couldTellCopiedResults
//   await-in-scf      a task or async.func has async ops within control flow
//   not-awaited-once  see isAwaitedOnce
//   public-helper     there is a public function besides @main
//   no-main           there is no public @main
//   ran.PASS          the pass has run
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_PROGRAMCONTENTS_H
#define ASSAY_GENERATORS_PIPELINES_PROGRAMCONTENTS_H

#include "support/LLVM.h"

#include <set>

namespace assay {

class ProgramContents {
public:
  static ProgramContents of(ModuleOp module);

  bool has(StringRef item) const;
  bool hasAny(ArrayRef<std::string> items) const;
  void add(StringRef item) { names.insert(item.str()); }
  void remove(StringRef item);

private:
  std::set<std::string, std::less<>> names;
};

/// Whether `item` is `name` or a dotted prefix of it.
bool covers(StringRef item, StringRef name);

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_PROGRAMCONTENTS_H
