//===- Workgroup.h - One block of the threads of a kernel -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_PARALLEL_WORKGROUP_H
#define ASSAY_ORACLES_INTERPRETER_PARALLEL_WORKGROUP_H

#include "oracles/interpreter/parallel/Team.h"

namespace assay::interp {

/// Along x, y and z.
using Dim3 = std::array<int64_t, 3>;

struct Workgroup : Object {
  /// The commonest size; the dialect leaves it to the target.
  static constexpr unsigned subgroupSize = 32;

  /// That of the running thread. Null, after stopping the machine, on the host.
  static Workgroup *of(Machine &m);

  Dim3 getThreadId(unsigned rank) const {
    return {rank % blockSize[0], rank / blockSize[0] % blockSize[1],
            rank / blockSize[0] / blockSize[1]};
  }

  Dim3 gridSize, blockSize, blockId;
  Ref<MemRef> dynamicMemory;
  Meeting barrier;
  /// By the number of the subgroup, and by how many of its lanes take part.
  std::map<std::pair<unsigned, unsigned>, Meeting> subgroups;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_PARALLEL_WORKGROUP_H
