//===- Features.h - Kinds of constructs -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program draws a set of features, and each region may narrow it. A recipe
// that needs none must be a pure computation on scalars, since such recipes
// also fill the regions of linalg ops.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_FEATURES_H
#define ASSAY_GENERATORS_PROGRAMS_FEATURES_H

#include "generators/programs/Generator.h"

namespace assay::feature {

enum : FeatureSet {
  Floats = 1 << 0,
  IndexOps = 1 << 1,
  Math = 1 << 2,
  /// Ops and types that the conversions to EmitC refuse.
  BeyondC = 1 << 3,
  /// Sequential scf ops.
  Scf = 1 << 4,
  /// cf ops.
  Branches = 1 << 5,
  Calls = 1 << 6,
  Affine = 1 << 7,
  /// Accesses to buffers that are not affine ops.
  Memory = 1 << 8,
  Allocation = 1 << 9,
  /// memref.alloca, which a coroutine cannot hold.
  Stack = 1 << 10,
  /// Several names for one buffer.
  Aliases = 1 << 11,
  Parallel = 1 << 12,
  Atomics = 1 << 13,
  Reductions = 1 << 14,
  Async = 1 << 15,
  /// Async ops in the loops and branches of a task, which need outlining.
  AsyncInRegions = 1 << 16,
  Tensors = 1 << 17,
  Linalg = 1 << 18,
  Vectors = 1 << 19,
  /// Ops that cross between tensors and buffers.
  Bufferization = 1 << 20,
  /// Absent wherever the order of execution is open.
  Prints = 1 << 21,
  /// Buffers as results of functions.
  BufferResults = 1 << 22,
  /// The code that schedules are written for, some of which only they lower.
  Kernels = 1 << 23,
  Complex = 1 << 24,
  /// Scalable vectors, which most hosts cannot run as machine code.
  Scalable = 1 << 25,

  Scalars = Floats | IndexOps | Math | BeyondC,
  All = ~FeatureSet(0),
};

} // namespace assay::feature

#endif // ASSAY_GENERATORS_PROGRAMS_FEATURES_H
