//===- Main.cpp -----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tools/Driver.h"

int main(int argc, char **argv) { return assay::runDriver(argc, argv); }
