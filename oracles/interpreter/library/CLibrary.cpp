//===- CLibrary.cpp - The functions of libc and libm ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A compiler knows what these mean, and machine code really calls them. So each
// has that meaning here, or the program gets no verdict.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/MathFunctions.h"
#include "oracles/interpreter/Observer.h"
#include "oracles/interpreter/helpers/Lowered.h"
#include "oracles/interpreter/library/Call.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>

using namespace assay;
using namespace assay::interp;

/// What `malloc` promises on 64-bit hosts.
static constexpr uint64_t mallocAlignment = 16;

/// A letter a type: `p` for a pointer, `l` for 64 bits and `i` for 32. Results
/// come after a colon.
static bool hasSignature(const Call &call, StringRef letters) {
  auto fits = [](char letter, mlir::Type type) {
    if (letter == 'p')
      return isa<mlir::LLVM::LLVMPointerType>(type);
    return type.isIntOrIndex() &&
           ScalarType::of(type).width == (letter == 'l' ? 64 : 32);
  };
  auto [arguments, results] = letters.split(':');
  return llvm::equal(arguments, call.types, fits) &&
         (call.resultTypes.empty() ||
          llvm::equal(results, call.resultTypes, fits));
}

LogicalResult interp::printString(Call &call, StringRef suffix) {
  if (!hasSignature(call, "p:i"))
    return call.reportSignature();
  ElementType byte =
      ElementType::of(mlir::IntegerType::get(call.types[0].getContext(), 8));
  std::string text;
  for (Scalar next;; text += char(next.bits)) {
    if (failed(call.m.charge(1)) ||
        failed(call.m.getMemory().load(
            addBytes(call.arguments[0].scalar, text.size()), byte, next)) ||
        failed(call.m.require(next, "a character")))
      return failure();
    if (next.bits == 0)
      break;
  }
  call.result.precision = Precision::Unspecified;
  return Observer(call.m).write(text + suffix);
}

static LogicalResult allocate(Call &call, uint64_t numBytes,
                              uint64_t alignment) {
  if (!llvm::isPowerOf2_64(alignment))
    return call.m.undefinedBehavior("asks for the alignment " +
                                    Twine(alignment));
  Memory &memory = call.m.getMemory();
  FailureOr<Ref<Buffer>> buffer = memory.allocateBytes(
      Buffer::Kind::Heap, numBytes, std::max(alignment, mallocAlignment));
  if (succeeded(buffer))
    call.result = {memory.expose(**buffer)};
  return buffer;
}

namespace {
struct Function {
  StringRef name;
  StringRef signature;
  /// Gets arguments that are all defined.
  LogicalResult (*run)(Call &, ArrayRef<Scalar>);
};
} // namespace

static LogicalResult runMalloc(Call &call, ArrayRef<Scalar> x) {
  return allocate(call, x[0].bits, 1);
}

static LogicalResult runAlignedAlloc(Call &call, ArrayRef<Scalar> x) {
  return allocate(call, x[1].bits, x[0].bits);
}

static LogicalResult runCalloc(Call &call, ArrayRef<Scalar> x) {
  uint64_t numBytes = llvm::SaturatingMultiply(x[0].bits, x[1].bits);
  return failed(allocate(call, numBytes, 1))
             ? failure()
             : call.m.getMemory().fill(call.result, {}, numBytes);
}

static LogicalResult runFree(Call &call, ArrayRef<Scalar> x) {
  return call.m.getMemory().free(x[0]);
}

template <bool mayOverlap>
static LogicalResult runCopy(Call &call, ArrayRef<Scalar> x) {
  call.result = x[0];
  return call.m.getMemory().copy(x[1], x[0], x[2].bits, mayOverlap);
}

static LogicalResult runMemset(Call &call, ArrayRef<Scalar> x) {
  call.result = x[0];
  return call.m.getMemory().fill(x[0], Scalar::ofInt(x[1].bits, 8), x[2].bits);
}

template <unsigned width>
static LogicalResult runAbs(Call &call, ArrayRef<Scalar> x) {
  APInt value = x[0].toAPInt(width);
  call.result = call.m.makeScalar(value.abs());
  return value.isMinSignedValue()
             ? call.m.undefinedBehavior("negates the least integer")
             : success();
}

static const Function functions[] = {
    {"malloc", "l:p", runMalloc},
    {"aligned_alloc", "ll:p", runAlignedAlloc},
    {"calloc", "ll:p", runCalloc},
    {"free", "p:", runFree},
    // A user's program defines these three for `use-generic-functions`.
    {"_mlir_memref_to_llvm_alloc", "l:p", runMalloc},
    {"_mlir_memref_to_llvm_aligned_alloc", "ll:p", runAlignedAlloc},
    {"_mlir_memref_to_llvm_free", "p:", runFree},
    {"memcpy", "ppl:p", runCopy<false>},
    {"memmove", "ppl:p", runCopy<true>},
    {"memset", "pil:p", runMemset},
    {"abs", "i:i", runAbs<32>},
    {"labs", "l:l", runAbs<64>},
    {"llabs", "l:l", runAbs<64>},
    {"puts", "p:i",
     [](Call &call, ArrayRef<Scalar>) { return printString(call, "\n"); }},
    {"abort", ":",
     [](Call &call, ArrayRef<Scalar>) {
       return call.m.fault(FindingKind::RuntimeCrash, "aborts the program");
     }},
};

/// All of a function's types are `float` if its name ends in `f`, or `double`.
static std::optional<LogicalResult> callMathFunction(Call &call) {
  if (call.resultTypes.size() != 1)
    return std::nullopt;
  mlir::Type type = call.resultTypes[0];
  StringRef name = call.name;
  if (!(type.isF64() || (type.isF32() && name.consume_back("f"))) ||
      llvm::count(call.types, type) != int64_t(call.types.size()))
    return std::nullopt;
  SmallVector<Scalar, 3> x;
  for (const RuntimeValue &argument : call.arguments)
    x.push_back(argument.scalar);

  ScalarType scalar = ScalarType::of(type);
  const MathFunction *function = findMathFunction(name);
  if (function && getNumOperands(*function) == x.size())
    call.result = applyMathFunction(call.m, *function, scalar, x);
  else if (name == "fma" && x.size() == 3)
    call.result = fusedMultiplyAdd(call.m, scalar, x[0], x[1], x[2]);
  else if (llvm::is_contained({"fmod", "fmin", "fmax"}, name) && x.size() == 2)
    call.result = combine(call.m,
                          name == "fmod"   ? Combiner::RemF
                          : name == "fmin" ? Combiner::MinNumF
                                           : Combiner::MaxNumF,
                          scalar, x[0], x[1]);
  else
    return std::nullopt;
  return success();
}

static bool isInHostLibrary(StringRef name) {
  // A lookup in libm goes on into libc, on which that depends.
  static void *library = dlopen(LIBM_SO, RTLD_LAZY | RTLD_LOCAL);
  return library && dlsym(library, name.str().c_str());
}

std::optional<LogicalResult> interp::callCFunction(Call &call) {
  for (const Function &function : functions) {
    if (function.name != call.name)
      continue;
    if (!hasSignature(call, function.signature))
      return call.reportSignature();
    SmallVector<Scalar, 3> arguments;
    for (const RuntimeValue &argument : call.arguments)
      if (failed(call.m.require(arguments.emplace_back(argument.scalar),
                                "an argument")))
        return failure();
    return function.run(call, arguments);
  }
  if (!isInHostLibrary(call.name))
    return std::nullopt;
  if (std::optional<LogicalResult> result = callMathFunction(call))
    return result;
  return call.m.unsupported("the function @" + call.name + " of the C library");
}
