//===- Observe.cpp - Records what compiled code prints --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/AsyncRuntime.h"
#include "oracles/native/Run.h"
#include "oracles/native/Sandbox.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace assay;
using namespace assay::native;
using llvm::APFloat;

static Observation observeFloat(const llvm::fltSemantics &semantics,
                                uint64_t bits) {
  APFloat value(semantics, llvm::APInt(APFloat::getSizeInBits(semantics), bits,
                                       false, /*implicitTrunc=*/true));
  bool losesInfo;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                &losesInfo);
  return Observation::ofFloat(value.convertToDouble(),
                              APFloat::semanticsPrecision(semantics));
}

namespace {
/// Turns the words of a crossing into observations.
class Decoder {
public:
  Decoder(const Crossing &crossing, ArrayRef<uint64_t> words,
          std::vector<Observation> &out)
      : crossing(crossing), words(words), out(out) {}

  void decodeAll() {
    for (mlir::Type type : crossing.types)
      decode(type);
    if (!words.empty())
      refuseSignature();
  }

private:
  [[noreturn]] void refuseSignature() const {
    sandbox::refuse("cannot observe the lowered signature: " +
                    StringRef(crossing.name));
  }

  ArrayRef<uint64_t> take(size_t count) {
    if (words.size() < count)
      refuseSignature();
    ArrayRef<uint64_t> taken = words.take_front(count);
    words = words.drop_front(count);
    return taken;
  }

  static ArrayRef<uint64_t> readWords(uint64_t address, size_t count) {
    auto *first = llvm::bit_cast<const uint64_t *>(address);
    Run::get().check(first, count * sizeof(uint64_t), /*isWrite=*/false);
    return {first, count};
  }

  unsigned getWidth(mlir::Type type) const {
    if (type.isIndex())
      return 64;
    if (!type.isIntOrFloat() || type.getIntOrFloatBitWidth() > 64)
      refuseSignature();
    return type.getIntOrFloatBitWidth();
  }

  void decodeScalar(mlir::Type type, uint64_t bits) {
    unsigned width = getWidth(type);
    if (auto real = dyn_cast<mlir::FloatType>(type))
      out.push_back(observeFloat(real.getFloatSemantics(), bits));
    else if (width == 1 || type.isUnsignedInteger() || type.isIndex())
      out.push_back(Observation::ofUnsigned(
          bits & llvm::maskTrailingOnes<uint64_t>(width)));
    else
      out.push_back(Observation::ofSigned(llvm::SignExtend64(bits, width)));
  }

  void decodeVector(mlir::Type element, ArrayRef<int64_t> shape) {
    if (shape.empty())
      return decodeScalar(element, take(1).front());
    out.push_back({Observation::Kind::Open});
    for (int64_t index = 0; index < shape.front(); ++index)
      decodeVector(element, shape.drop_front());
    out.push_back({Observation::Kind::Close});
  }

  void decodeElements(mlir::Type element, uint64_t base, uint64_t offset,
                      ArrayRef<uint64_t> sizes, ArrayRef<uint64_t> strides) {
    if (!sizes.empty()) {
      for (uint64_t index = 0; index < sizes.front(); ++index)
        decodeElements(element, base, offset + index * strides.front(),
                       sizes.drop_front(), strides.drop_front());
      return;
    }
    if (auto complex = dyn_cast<mlir::ComplexType>(element))
      return decodeElements(complex.getElementType(), base, 2 * offset, 2, 1);
    Run::get().limitObservations();
    uint64_t size = llvm::PowerOf2Ceil(llvm::divideCeil(getWidth(element), 8));
    auto *address = llvm::bit_cast<const char *>(base + offset * size);
    Run::get().check(address, size, /*isWrite=*/false);
    uint64_t bits = 0;
    memcpy(&bits, address, size);
    decodeScalar(element, bits);
  }

  void decodeBuffer(mlir::ShapedType type) {
    // The allocated and the aligned pointer, and the offset.
    constexpr size_t headerWords = 3;
    // Beyond these, the descriptor is taken to be garbage.
    constexpr uint64_t maxRank = 1024, maxElements = uint64_t(1) << 26;
    auto fetch = [&](size_t count) {
      return crossing.usesCInterface ? readWords(take(1).front(), count)
                                     : take(count);
    };
    uint64_t rank;
    ArrayRef<uint64_t> descriptor;
    if (type.hasRank()) {
      rank = type.getRank();
      descriptor = fetch(headerWords + 2 * rank);
    } else {
      ArrayRef<uint64_t> unranked = fetch(2);
      rank = std::min(unranked[0], maxRank);
      descriptor = readWords(unranked[1], headerWords + 2 * rank);
    }
    if (crossing.kind == Crossing::Kind::EntryResults) {
      Run::get().heap.excuse(descriptor.data());
      Run::get().heap.excuse(llvm::bit_cast<void *>(descriptor[0]));
    }
    ArrayRef<uint64_t> sizes = descriptor.slice(headerWords, rank);
    uint64_t numElements = 1;
    for (uint64_t size : sizes) {
      out.push_back({Observation::Kind::Extent, size});
      numElements =
          llvm::SaturatingMultiply(numElements, std::max<uint64_t>(size, 1));
    }
    if (numElements >= maxElements)
      sandbox::fault(FindingKind::OutOfBounds,
                     "an observed buffer has a negative or huge size");
    if (crossing.kind != Crossing::Kind::PrintShape)
      decodeElements(type.getElementType(), descriptor[1], descriptor[2], sizes,
                     descriptor.take_back(rank));
  }

  void decode(mlir::Type type) {
    if (auto vector = dyn_cast<mlir::VectorType>(type))
      return decodeVector(vector.getElementType(), vector.getRank()
                                                       ? vector.getShape()
                                                       : ArrayRef<int64_t>(1));
    if (auto buffer = dyn_cast<mlir::ShapedType>(type))
      return decodeBuffer(buffer);
    decodeScalar(type, take(1).front());
  }

  const Crossing &crossing;
  ArrayRef<uint64_t> words;
  std::vector<Observation> &out;
};
} // namespace

static std::vector<Observation> &startRecord(const Crossing &crossing) {
  Run &run = Run::get();
  run.limitObservations();
  if (crossing.kind == Crossing::Kind::EntryResults)
    return run.results;
  if (crossing.kind != Crossing::Kind::ExternalCall)
    return run.observations.values;
  run.observations.calls.push_back({crossing.name, {}, isInTask()});
  return run.observations.calls.back().arguments;
}

static void cross(uint64_t index, const uint64_t *words, uint64_t numWords) {
  sandbox::RuntimeCall call;
  const Crossing &crossing = Run::get().program.crossings[index];
  Decoder(crossing, {words, numWords}, startRecord(crossing)).decodeAll();
}

static void record(Observation observation) {
  sandbox::RuntimeCall call;
  Run::get().observe(observation);
}

static void printApFloat(int32_t semantics, uint64_t bits) {
  if (semantics < 0 || semantics > APFloat::S_MaxSemantics)
    sandbox::refuse("unknown float semantics: " + Twine(semantics));
  record(observeFloat(APFloat::EnumToSemantics(APFloat::Semantics(semantics)),
                      bits));
}

template <APFloat::Semantics Semantics, typename Argument, typename Bits>
static void printFloat(Argument value) {
  printApFloat(Semantics, llvm::bit_cast<Bits>(value));
}

static void printI64(int64_t value) { record(Observation::ofSigned(value)); }
static void printU64(uint64_t value) { record(Observation::ofUnsigned(value)); }
static void printOpen() { record({Observation::Kind::Open}); }
static void printClose() { record({Observation::Kind::Close}); }
static void printNothing() {}

void native::addObserverSymbols(std::vector<RuntimeSymbol> &symbols) {
  symbols.insert(
      symbols.end(),
      {{crossName, cross},
       {"printI64", printI64},
       {"printU64", printU64},
       {"printF16", printFloat<APFloat::S_IEEEhalf, uint32_t, uint32_t>},
       {"printBF16", printFloat<APFloat::S_BFloat, uint32_t, uint32_t>},
       {"printF32", printFloat<APFloat::S_IEEEsingle, float, uint32_t>},
       {"printF64", printFloat<APFloat::S_IEEEdouble, double, uint64_t>},
       {"printApFloat", printApFloat},
       {"printOpen", printOpen},
       {"printClose", printClose},
       {"printComma", printNothing},
       {"printNewline", printNothing},
       {"printString", printNothing},
       {"printFlops", printNothing},
       {"mlirAsyncRuntimePrintCurrentThreadId", printNothing}});
}
