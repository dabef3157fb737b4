//===- APFloatLibrary.cpp - MLIR's library of software floats -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Floats that LLVM lacks are lowered to calls of these functions. Each takes
// the number of a format of APFloat, and floats as their bits in an i64.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Observer.h"
#include "oracles/interpreter/library/Call.h"

#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;

/// None if the number stands for no format of at most 64 bits.
static std::optional<ScalarType> getFormat(Call &call, unsigned argument) {
  Scalar number = call.arguments[argument].scalar;
  if (!number.isDefined() || number.bits > APFloat::S_MaxSemantics)
    return std::nullopt;
  const llvm::fltSemantics &semantics =
      APFloat::EnumToSemantics(APFloat::Semantics(number.bits));
  unsigned width = APFloat::getSizeInBits(semantics);
  if (width > 64)
    return std::nullopt;
  return ScalarType{mlir::NoneType::get(call.types[0].getContext()), width,
                    &semantics};
}

static Scalar getOperand(Call &call, unsigned argument, unsigned width) {
  Scalar value = call.arguments[argument].scalar;
  value.bits &= llvm::maskTrailingOnes<uint64_t>(width);
  return value;
}

/// The arguments are a format, the width of an integer, whether that is
/// unsigned, and the value.
static std::optional<Scalar> convertInteger(Call &call, const ScalarType &real,
                                            bool isToInteger) {
  uint64_t width = call.arguments[1].scalar.bits;
  if (width == 0 || width > 64)
    return std::nullopt;
  ScalarType integer =
      ScalarType::of(mlir::IntegerType::get(real.type.getContext(), width));
  const ScalarType &from = isToInteger ? real : integer;
  return convert(call.m, getOperand(call, 3, from.width), from,
                 isToInteger ? integer : real, !call.arguments[2].scalar.bits);
}

static std::optional<Scalar> applyUnary(Machine &m, StringRef name,
                                        const ScalarType &type, Scalar x) {
  if (name == "neg")
    return negate(m, type, x);
  APFloat value = x.toAPFloat(type);
  return llvm::StringSwitch<std::optional<Scalar>>(name)
      .Case("abs", m.makeScalar(llvm::abs(value)))
      .Case("isfinite", Scalar{value.isFinite()})
      .Case("isinfinite", Scalar{value.isInfinity()})
      .Case("isnan", Scalar{value.isNaN()})
      .Case("isnormal", Scalar{value.isNormal()})
      .Default(std::nullopt);
}

static std::optional<Scalar> applyBinary(Machine &m, StringRef name,
                                         const ScalarType &type, Scalar x,
                                         Scalar y) {
  if (name == "compare")
    return Scalar{uint64_t(x.toAPFloat(type).compare(y.toAPFloat(type)))};
  // This is IEEE's remainder, and not C's `fmod`.
  if (name == "remainder")
    return fromDouble(m, std::remainder(toDouble(x, type), toDouble(y, type)),
                      type);
  std::optional<Combiner> combiner =
      llvm::StringSwitch<std::optional<Combiner>>(name)
          .Case("add", Combiner::AddF)
          .Case("subtract", Combiner::SubF)
          .Case("multiply", Combiner::MulF)
          .Case("divide", Combiner::DivF)
          .Case("minimum", Combiner::MinimumF)
          .Case("maximum", Combiner::MaximumF)
          .Case("minnum", Combiner::MinNumF)
          .Case("maxnum", Combiner::MaxNumF)
          .Default(std::nullopt);
  if (!combiner)
    return std::nullopt;
  return combine(m, *combiner, type, x, y);
}

static std::optional<Scalar> apply(Call &call, StringRef name,
                                   const ScalarType &type) {
  Machine &m = call.m;
  auto x = [&](unsigned argument) {
    return getOperand(call, argument, type.width);
  };
  size_t count = call.arguments.size();
  if (count == 2)
    return applyUnary(m, name, type, x(1));
  if (count == 3 && name != "convert")
    return applyBinary(m, name, type, x(1), x(2));
  if (std::optional<ScalarType> to =
          count == 3 ? getFormat(call, 1) : std::nullopt)
    return convert(m, x(2), type, *to, /*isSigned=*/true);
  if (count == 4 && name == "fused_multiply_add")
    return fusedMultiplyAdd(m, type, x(1), x(2), x(3));
  if (count == 4 && (name == "convert_to_int" || name == "convert_from_int"))
    return convertInteger(call, type, name == "convert_to_int");
  return std::nullopt;
}

std::optional<LogicalResult> interp::callAPFloatFunction(Call &call) {
  StringRef name = call.name;
  if (!name.consume_front("_mlir_apfloat_") && name != "printApFloat")
    return std::nullopt;
  auto isWord = [](mlir::Type type) {
    return type.isInteger() && type.getIntOrFloatBitWidth() <= 64;
  };
  std::optional<ScalarType> type;
  if (call.types.size() < 2 || !llvm::all_of(call.types, isWord) ||
      !llvm::all_of(call.resultTypes, isWord) || !(type = getFormat(call, 0)))
    return call.reportSignature();
  if (name == "printApFloat")
    return Observer(call.m).observe(getOperand(call, 1, type->width), *type);

  std::optional<Scalar> result = apply(call, name, *type);
  if (!result || call.resultTypes.size() != 1)
    return call.reportSignature();
  call.result = reinterpret(*result, *type);
  call.result.bits &= llvm::maskTrailingOnes<uint64_t>(
      call.resultTypes[0].getIntOrFloatBitWidth());
  for (const RuntimeValue &argument : call.arguments)
    call.result.inherit(argument.scalar);
  return success();
}
