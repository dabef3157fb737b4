//===- PatternRows.cpp - Pattern sets -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/schedules/TransformRows.h"

using namespace assay;
using Stage = ScheduleStage;

static constexpr StringRef transfers =
    "vector.transfer_read vector.transfer_write";
static constexpr StringRef packs = "linalg.pack linalg.unpack";
static constexpr StringRef slices = "tensor.extract_slice tensor.insert_slice";
static constexpr StringRef views =
    "memref.subview memref.expand_shape memref.collapse_shape";

namespace {
/// A pattern set that has no arguments, and the plain contract.
struct PlainSet {
  StringRef name, needs;
  unsigned weight;
  Stage stage = Stage::Any;
};
} // namespace

static constexpr PlainSet plainSets[] = {
    {"linalg.decompose_pack_unpack", packs, 20, Stage::Pad},
    {"linalg.decompose_pad", "tensor.pad", 5},
    {"linalg.erase_unnecessary_inputs", "linalg.generic", 4},
    {"linalg.fold_unit_extent_dims_via_reshapes", "linalg", 3},
    {"linalg.fold_unit_extent_dims_via_slices", "linalg", 3},
    {"linalg.pad_vectorization", "tensor.pad", 6, Stage::Hoist},
    {"linalg.tiling_canonicalization", "linalg", 3, Stage::Fuse},
    {"memref.expand_ops", "memref.reshape", 6},
    {"memref.extract_address_computations", "memref-type", 4, Stage::Lower},
    {"memref.resolve_ranked_shaped_type_result_dims", "tensor.dim memref.dim",
     4},
    {"scf.for_loop_canonicalization", "affine.min", 4, Stage::Fuse},
    {"tensor.bubble_up_extract_slice",
     "tensor.expand_shape tensor.collapse_shape", 8, Stage::Fuse},
    {"tensor.decompose_concat", "tensor.concat", 8},
    {"tensor.drop_redundant_insert_slice_rank_expansion", "tensor.insert_slice",
     3},
    {"tensor.fold_into_pack_and_unpack", packs, 12},
    {"tensor.fold_tensor_subset_ops", slices, 4},
    {"tensor.fold_tensor_subset_ops_into_vector_transfers", transfers, 5,
     Stage::Hoist},
    {"tensor.merge_consecutive_insert_extract_slice", slices, 4},
    {"tensor.reassociative_reshape_folding",
     "tensor.expand_shape tensor.collapse_shape", 8},
    {"vector.cast_away_vector_leading_one_dim", "vector-type", 8, Stage::Hoist},
    {"vector.drop_inner_most_unit_dims_from_xfer_ops", transfers, 5,
     Stage::Lower},
    {"vector.drop_unit_dims_with_shape_cast", "vector-type", 6, Stage::Hoist},
    {"vector.elementwise_to_vector", "vector.broadcast", 4},
    {"vector.interleave_to_shuffle", "vector.interleave", 10, Stage::Lower},
    {"vector.lower_bitcast", "vector.bitcast", 10, Stage::Lower},
    {"vector.lower_broadcast", "vector.broadcast", 5, Stage::Lower},
    {"vector.lower_create_mask", "vector.create_mask vector.constant_mask", 8,
     Stage::Lower},
    {"vector.lower_interleave", "vector.interleave vector.deinterleave", 10,
     Stage::Lower},
    {"vector.lower_masked_transfers", "vector.mask", 12, Stage::Hoist},
    {"vector.lower_masks", "vector.create_mask vector.constant_mask", 6,
     Stage::Lower},
    {"vector.lower_scan", "vector.scan", 30, Stage::Lower},
    {"vector.lower_shape_cast", "vector.shape_cast", 8, Stage::Lower},
    {"vector.materialize_masks",
     "vector.create_mask vector.transfer_read vector.transfer_write", 5,
     Stage::Lower},
    {"vector.rank_reducing_subview_patterns", transfers, 5, Stage::Lower},
    {"vector.rewrite_narrow_types", "vector.bitcast", 8},
    {"vector.sink_mem_ops", "vector.load vector.store", 6},
    {"vector.sink_ops", "vector.broadcast vector.transpose vector.extract", 6},
    {"vector.transfer_permutation_patterns", transfers, 6, Stage::Hoist},
    {"vector.unroll_from_elements", "vector.from_elements", 8, Stage::Lower},
    {"vector.unroll_to_elements", "vector.to_elements", 8, Stage::Lower},
};

static Violation findForcedBounds(const TransformUse &use) {
  constexpr int64_t forceInBounds = 3;
  auto strategy = use.transform->getAttrOfType<mlir::IntegerAttr>(
      "split_transfer_strategy");
  if (!strategy || strategy.getInt() != forceInBounds)
    return std::nullopt;
  return "only the author can know that all transfers are in bounds";
}

/// They are judged in users' schedules. Generated cases convert with passes.
static void addConversionRows(PassCatalog &catalog) {
  auto row = [&](StringRef name) {
    return RowBuilder(catalog,
                      ("transform.apply_conversion_patterns." + name).str());
  };
  row("dialect_to_llvm")
      .like("convert-to-llvm")
      .isPatternSet()
      .weight(0)
      .inexact();
  row("func.func_to_llvm")
      .like("convert-func-to-llvm")
      .isPatternSet()
      .weight(0);
  row("vector.vector_to_llvm")
      .like("convert-vector-to-llvm")
      .isPatternSet()
      .weight(0)
      .inexact();
  row("scf.scf_to_control_flow")
      .like("convert-scf-to-cf")
      .isPatternSet()
      .weight(0);
  row("scf.structural_conversions").isPatternSet().weight(0);
}

void assay::addPatternSetRows(PassCatalog &catalog) {
  auto row = [&](StringRef name) {
    return RowBuilder(catalog, ("transform.apply_patterns." + name).str());
  };
  for (const PlainSet &set : plainSets)
    row(set.name).isPatternSet(set.stage).needs(set.needs).weight(set.weight);

  // With no patterns it still folds.
  RowBuilder(catalog, "transform.apply_patterns")
      .like("canonicalize")
      .transforms(0)
      .onFunctions()
      .weight(0);
  row("canonicalization").like("canonicalize").isPatternSet().weight(8);
  row("linalg.fold_add_into_dest").isPatternSet().needs("linalg.add").inexact();
  row("linalg.fold_pack_unpack_into_empty")
      .isPatternSet()
      .weight(4)
      .needs(packs)
      .flag("fold_single_use_only");
  row("tensor.fold_tensor_empty")
      .isPatternSet()
      .weight(3)
      .needs("tensor.empty")
      .flag("fold_single_use_only");
  row("tensor.rewrite_as_constant")
      .isPatternSet()
      .weight(5)
      .needs("tensor.generate tensor.pad")
      .unit("aggressive", 70);
  row("memref.alloc_to_alloca")
      .isPatternSet(Stage::Lower)
      .weight(4)
      .needs("memref.dealloc")
      .option("size_limit", "16|64|4096");
  row("memref.expand_strided_metadata")
      .like("expand-strided-metadata")
      .isPatternSet(Stage::Lower)
      .weight(4)
      .needs(views);
  row("memref.fold_memref_alias_ops")
      .like("fold-memref-alias-ops")
      .isPatternSet(Stage::Lower)
      .weight(5)
      .needs(views);

  row("vector.fold_arith_extension")
      .isPatternSet()
      .weight(5)
      .needs("vector.contract")
      .inexact();
  row("vector.reduction_to_contract")
      .isPatternSet(Stage::Hoist)
      .needs("vector.multi_reduction vector.contract")
      .leaves("vector.contract")
      .inexact();
  // Dot products, outer products and elementwise ops.
  row("vector.lower_contraction")
      .isPatternSet(Stage::Lower)
      .weight(20)
      .lowers("vector.contract")
      .option("lowering_strategy", "0 : i32|2 : i32|3 : i32", 100)
      .inexact();
  row("vector.lower_outerproduct")
      .isPatternSet(Stage::Lower)
      .lowers("vector.outerproduct")
      .inexact();
  row("vector.lower_multi_reduction")
      .like("lower-vector-multi-reduction")
      .isPatternSet(Stage::Lower)
      .lowers("vector.multi_reduction")
      .option("lowering_strategy", "1 : i32", 50);
  // Elementwise, and by two kinds of shuffles.
  row("vector.lower_transpose")
      .isPatternSet(Stage::Lower)
      .lowers("vector.transpose")
      .option("lowering_strategy", "0 : i32|2 : i32|3 : i32", 100);
  row("vector.lower_gather")
      .like("canonicalize")
      .sharesCodeWith("")
      .isPatternSet(Stage::Lower)
      .lowers("vector.gather");
  row("vector.lower_transfer")
      .isPatternSet(Stage::Lower)
      .weight(8)
      .needs(transfers)
      .option("max_transfer_rank", "1|2|4", 70);
  row("vector.transfer_to_scf")
      .like("convert-vector-to-scf")
      .isPatternSet(Stage::Lower)
      .weight(6)
      .needs(transfers)
      .avoids("vector.mask")
      .option("max_transfer_rank", "1|2")
      .flag("full_unroll");
  // The slow path uses a transfer, or a copy.
  row("vector.split_transfer_full_partial")
      .isPatternSet(Stage::Lower)
      .weight(5)
      .needs(transfers)
      .option("split_transfer_strategy", "1 : i32|2 : i32", 100)
      .authorsDuty(findForcedBounds);
  addConversionRows(catalog);
}
