//===- TensorRows.cpp - Tensor, linalg and vector passes ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/RowBuilder.h"

using namespace assay;

void assay::addTensorRows(PassCatalog &catalog) {
  RowBuilder(catalog, "fold-tensor-subset-ops")
      .about("tensor")
      .needs("tensor.extract_slice tensor.insert_slice "
             "tensor.parallel_insert_slice");
  RowBuilder(catalog, "reify-result-shapes")
      .weight(6)
      .needs("tensor.pad tensor.concat");
  RowBuilder(catalog, "convert-tensor-to-linalg")
      .about("tensor", {PassTrait::LowersOps, PassTrait::ConvertsDialect})
      .lowers("tensor.pad")
      .leaves("linalg.fill tensor.empty tensor.insert_slice");
  RowBuilder(catalog, "convert-elementwise-to-linalg")
      .trait(PassTrait::LowersOps)
      .trait(PassTrait::ConvertsDialect)
      .lowers("tensor-arith")
      .leaves("linalg.generic tensor.empty");

  RowBuilder(catalog, "linalg-generalize-named-ops")
      .about("linalg")
      .weight(8)
      .needs("linalg")
      .leaves("linalg.generic");
  RowBuilder(catalog, "linalg-specialize-generic-ops")
      .about("linalg")
      .needs("linalg.generic");
  RowBuilder(catalog, "linalg-morph-ops")
      .about("linalg")
      .weight(8)
      .needs("linalg")
      .leaves("linalg.generic linalg.elementwise")
      // Opposite directions at once would never settle.
      .option("named-to-category",
              "true|true category-to-generic=true|false named-to-generic=true|"
              "false generic-to-named=true|true generic-to-named=true",
              100)
      .adapt([](const PassStep &step, PassContract &contract) {
        if (step.isEnabled("generic-to-named"))
          contract.sharesCodeWith = "linalg-specialize-generic-ops";
      });
  RowBuilder(catalog, "linalg-fold-unit-extent-dims")
      .about("linalg")
      .needs("linalg.generic tensor.pad")
      .flag("use-rank-reducing-slices");
  RowBuilder(catalog, "linalg-fuse-elementwise-ops")
      .about("linalg")
      .weight(14)
      .needs("linalg.generic");
  RowBuilder(catalog, "linalg-inline-scalar-operands")
      .about("linalg")
      .weight(5)
      .needs("linalg.generic");
  RowBuilder(catalog, "linalg-fold-into-elementwise")
      .about("linalg")
      .weight(6)
      .needs("linalg.elementwise");
  RowBuilder(catalog, "linalg-detensorize")
      .about("linalg")
      .onFunctions()
      .weight(6)
      .needs("scalar-tensor")
      .flag("aggressive-mode", 70);

  for (auto [name, loop] :
       {std::pair("convert-linalg-to-loops", "scf.for"),
        std::pair("convert-linalg-to-affine-loops",
                  "affine.for affine.load affine.store"),
        std::pair("convert-linalg-to-parallel-loops", "scf.parallel")})
    RowBuilder(catalog, name)
        .about("linalg", {PassTrait::RewritesLoops, PassTrait::LowersOps,
                          PassTrait::ConvertsDialect})
        .weight(8)
        .lowers("linalg")
        .avoids("tensor-type")
        .leaves(loop);
}

void assay::addVectorRows(PassCatalog &catalog) {
  RowBuilder(catalog, "lower-vector-mask")
      .about("vector")
      .onFunctions()
      .lowers("vector.mask");
  RowBuilder(catalog, "lower-vector-multi-reduction")
      .about("vector")
      .onFunctions()
      .lowers("vector.multi_reduction")
      .option("lowering-strategy", "inner-reduction", 50)
      .inexact();
  RowBuilder(catalog, "lower-vector-to-from-elements-to-shuffle-tree")
      .about("vector", PassTrait::LowersOps)
      .onFunctions()
      .needs("vector.to_elements");
  RowBuilder(catalog, "convert-vector-to-scf")
      .about("vector", {PassTrait::LowersOps, PassTrait::ConvertsDialect})
      .onFunctions()
      .needs("vector.transfer_read vector.transfer_write")
      .avoids("vector.mask")
      .leaves("scf.for scf.if memref.alloca affine.apply")
      .flag("full-unroll")
      .option("target-rank", "0|2", 20)
      .flag("lower-tensors", 30);
}
