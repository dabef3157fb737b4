//===- TensorRows.cpp - Tensor, linalg and vector passes ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Rows.h"

using namespace assay;

void assay::addTensorRows(PassCatalog &catalog) {
  RowBuilder(catalog, "fold-tensor-subset-ops")
      .needs("tensor.extract_slice tensor.insert_slice "
             "tensor.parallel_insert_slice");
  RowBuilder(catalog, "reify-result-shapes")
      .weight(6)
      .needs("tensor.pad tensor.concat");
  RowBuilder(catalog, "convert-tensor-to-linalg")
      .lowers("tensor.pad")
      .leaves("linalg.fill tensor.empty tensor.insert_slice");
  RowBuilder(catalog, "convert-elementwise-to-linalg")
      .lowers("tensor-arith")
      .leaves("linalg.generic tensor.empty");

  RowBuilder(catalog, "linalg-generalize-named-ops")
      .weight(8)
      .needs("linalg")
      .leaves("linalg.generic");
  RowBuilder(catalog, "linalg-specialize-generic-ops").needs("linalg.generic");
  RowBuilder(catalog, "linalg-morph-ops")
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
          contract.sharedCode = "linalg-specialize-generic-ops";
      });
  RowBuilder(catalog, "linalg-fold-unit-extent-dims")
      .needs("linalg.generic tensor.pad")
      .flag("use-rank-reducing-slices");
  RowBuilder(catalog, "linalg-fuse-elementwise-ops")
      .weight(14)
      .needs("linalg.generic");
  RowBuilder(catalog, "linalg-inline-scalar-operands")
      .weight(5)
      .needs("linalg.generic");
  RowBuilder(catalog, "linalg-fold-into-elementwise")
      .weight(6)
      .needs("linalg.elementwise");
  RowBuilder(catalog, "linalg-detensorize")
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
        .weight(8)
        .lowers("linalg")
        .avoids("tensor-type")
        .leaves(loop);
}

void assay::addVectorRows(PassCatalog &catalog) {
  RowBuilder(catalog, "lower-vector-mask").onFunctions().lowers("vector.mask");
  RowBuilder(catalog, "lower-vector-multi-reduction")
      .onFunctions()
      .lowers("vector.multi_reduction")
      .option("lowering-strategy", "inner-reduction", 50)
      .inexact();
  RowBuilder(catalog, "lower-vector-to-from-elements-to-shuffle-tree")
      .onFunctions()
      .needs("vector.to_elements");
  RowBuilder(catalog, "convert-vector-to-scf")
      .onFunctions()
      .needs("vector.transfer_read vector.transfer_write")
      .avoids("vector.mask")
      .leaves("scf.for scf.if memref.alloca affine.apply")
      .flag("full-unroll")
      .option("target-rank", "0|2", 20)
      .flag("lower-tensors", 30);
}
