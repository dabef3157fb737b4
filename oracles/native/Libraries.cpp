//===- Libraries.cpp - Library functions used as they are -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Libraries.h"

#include "llvm/Config/llvm-config.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>

using namespace assay;
using llvm::APFloat;

static void *loadMlirLibrary(StringRef name) {
  std::string path = (ASSAY_MLIR_LIBRARY_DIR "/lib" + name + ".so").str();
  if (void *library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL))
    return library;
  // Some distributions have only the versioned name.
  path +=
      ("." + Twine(LLVM_VERSION_MAJOR) + "." + Twine(LLVM_VERSION_MINOR)).str();
  if (void *library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL))
    return library;
  // A bundle has it on the program's own search path.
  return dlopen(path.c_str() + path.rfind('/') + 1, RTLD_LAZY | RTLD_LOCAL);
}

/// Unlike dlsym, ignores the libraries that `library` depends on, unless their
/// file names hold `family` too.
static void *findIn(void *library, StringRef family, StringRef name) {
  void *address = library ? dlsym(library, name.str().c_str()) : nullptr;
  Dl_info info;
  bool isOwn = address && dladdr(address, &info) &&
               StringRef(info.dli_fname).contains(family);
  return isOwn ? address : nullptr;
}

void *native::findInLibm(StringRef name) {
  static void *library = dlopen(LIBM_SO, RTLD_LAZY | RTLD_LOCAL);
  return findIn(library, "libm.", name);
}

void *native::findInAsyncRuntime(StringRef name) {
  static void *library = loadMlirLibrary("mlir_async_runtime");
  return findIn(library, "libmlir_", name);
}

void *native::findInRunnerLibraries(StringRef name) {
  static void *libraries[] = {loadMlirLibrary("mlir_c_runner_utils"),
                              loadMlirLibrary("mlir_runner_utils"),
                              loadMlirLibrary("mlir_apfloat_wrappers")};
  for (void *library : libraries)
    if (void *address = findIn(library, "libmlir_", name))
      return address;
  return nullptr;
}

/// A 16-bit float travels in the low bits of a float register.
template <const llvm::fltSemantics &(*GetSemantics)(), typename Wide>
static float truncate(Wide wide) {
  APFloat value(wide);
  bool losesInfo;
  value.convert(GetSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  return llvm::bit_cast<float>(uint32_t(value.bitcastToAPInt().getZExtValue()));
}

static float extendHalf(float half) {
  llvm::APInt bits(16, uint16_t(llvm::bit_cast<uint32_t>(half)));
  return APFloat(APFloat::IEEEhalf(), bits).convertToFloat();
}

void native::addCompilerSymbols(std::vector<RuntimeSymbol> &symbols) {
  symbols.insert(symbols.end(),
                 {{"__truncsfbf2", truncate<APFloat::BFloat, float>},
                  {"__truncdfbf2", truncate<APFloat::BFloat, double>},
                  {"__truncsfhf2", truncate<APFloat::IEEEhalf, float>},
                  {"__truncdfhf2", truncate<APFloat::IEEEhalf, double>},
                  {"__extendhfsf2", extendHalf}});
}
