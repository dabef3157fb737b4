//===- ToyOpt.cpp - An opt tool with a dialect that we lack ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "examples/toy-dialect/ToyDialect.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  mlir::registerAllPasses();
  registry.insert<toy::ToyDialect>();
  toy::registerLowerToyPass();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "toy-opt", registry));
}
