//===- PassCatalog.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/PassCatalog.h"

#include "support/case/Schedule.h"

#include "llvm/Support/Regex.h"

using namespace assay;

void PassCatalog::add(PassRow row) {
  auto [position, isNew] = positions.try_emplace(row.name, rows.size());
  if (isNew)
    rows.push_back(std::move(row));
  else
    rows[position->second] = std::move(row);
}

const PassRow *PassCatalog::findRow(StringRef name) const {
  auto position = positions.find(name);
  return position == positions.end() ? nullptr : &rows[position->second];
}

std::optional<PassContract>
PassCatalog::findContract(const PassStep &step) const {
  if (isScheduleStep(step))
    return findScheduleContract(step);
  const PassRow *row = findRow(step.name);
  if (!row)
    return std::nullopt;
  PassContract contract = row->contract;
  if (row->adaptContract)
    row->adaptContract(step, contract);
  return contract;
}

namespace {
struct Omission {
  /// A regular expression for whole pass names.
  const char *passes;
  const char *reason;
};
} // namespace

static constexpr Omission omissions[] = {
    {"test-.*|.*-test", "a test pass"},
    {"(.*-)?(acc|amdgpu|amx|arm|complex|gpu|mlprogram|nvgpu|nvvm|omp|openacc|"
     "openmp|pdl|quant|rocdl|shard|sharding|sparse|sparsification|sparsifier|"
     "spirv|tosa|transform|xegpu|xevm)(-.*)?|.*shape-(computation|constraints|"
     "to-.*)|offload-.*|lower-host-to-llvm",
     "works on a dialect, or for a target, that the interpreter does not read"},
    {"llvm-.*|ensure-debug-info-scope-on-llvm-func|set-llvm-module-datalayout",
     "prepares the llvm dialect for export"},
    {"print-ir|print-op-stats|view-op-graph|snapshot-op-locations|"
     "strip-debuginfo",
     "changes nothing but locations"},
    {"composite-fixed-point-pass", "only repeats other passes"},
    {"topological-sort", "sorts graph regions, which programs do not have"},
    {"affine-pipeline-data-transfer",
     "works on DMA ops, which have no lowering to machine code"},
    {"convert-linalg-to-std|convert-math-to-libm|convert-.*-to-apfloat",
     "calls a library that the interpreter does not have"},
    {"linalg-block-pack-matmul",
     "leaves linalg.pack, which no registered pass lowers"},
    {"simplify-depthwise-conv", "works on depthwise convolutions with a "
                                "multiplier, which no recipe emits"},
    {"wrap-emitc-func-in-class", "replaces the entry point by a C++ class"},
    {"transform\\.(.*\\.)?(arm_neon|arm_sve|gpu|nvgpu|x86vector|xegpu)\\..*",
     "serves one target"},
    {"transform\\.((debug|dlti|irdl|match|param|smt|sparse_tensor|tune)\\..*|"
     "get_.*|"
     "cast|collect_matching|merge_handles|num_associations|pdl_match|print|"
     "replicate|select|structured\\.match|verify)",
     "finds or inspects ops, and changes none"},
    {"transform\\.(alternatives|apply_conversion_patterns|apply_registered_"
     "pass|"
     "foreach|foreach_match|include|named_sequence|sequence|with_pdl_patterns|"
     "yield)",
     "only runs other ops, patterns or passes, whose rows count"},
    {"transform\\.(type_conversion\\..*|.*_type_converter)",
     "only describes types for another op"},
};

std::optional<StringRef> assay::findOmissionReason(StringRef pass) {
  for (const Omission &omission : omissions)
    if (llvm::Regex(("^(" + Twine(omission.passes) + ")$").str()).match(pass))
      return omission.reason;
  return std::nullopt;
}
