//===- Chains.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/recipes/Chains.h"

using namespace assay;

static constexpr unsigned maxChainLength = 4;
static constexpr unsigned maxAttempts = 4;

static bool isAllowed(const ProgramBuilder &b, const Link &link) {
  return b.allows(link.needs) && b.hasHabit(link.name, link.habitPercent);
}

static bool accepts(const Link &link, const Known &value) {
  return !link.accepts || link.accepts(value);
}

Known assay::continueChain(ProgramBuilder &b, const LinkFamily &family,
                           Known value) {
  for (unsigned length = 1; length < maxChainLength; ++length) {
    if (!family.isAllowed(b) || !family.contains(value) ||
        !b.choices.percent(55))
      break;
    const Link &link = family.links[b.favour(family.name, family.links.size())];
    if (isAllowed(b, link) && accepts(link, value))
      value = link.emit(b, value);
  }
  return value;
}

static void startChain(ProgramBuilder &b, const LinkFamily &family,
                       const Link &link) {
  std::optional<Known> source;
  if (b.choices.percent(75))
    source = b.pick([&](const Known &known) {
      return family.contains(known) && accepts(link, known);
    });
  for (unsigned attempt = 0; !source && attempt < maxAttempts; ++attempt)
    if (Known fresh = family.drawNew(b); accepts(link, fresh))
      source = fresh;
  if (!source)
    return;
  Known result = link.emit(b, *source);
  // Two of a kind often fold into one.
  if (family.contains(result) && accepts(link, result) && b.choices.percent(20))
    result = link.emit(b, result);
  continueChain(b, family, result);
}

void assay::addChainRecipes(RecipeList &recipes, const LinkFamily &family) {
  for (const Link &link : family.links)
    recipes.push_back({link.name.str(), link.weight, family.needs | link.needs,
                       [&](ProgramBuilder &b) { startChain(b, family, link); },
                       [&](const ProgramBuilder &b) {
                         return family.isAllowed(b) && isAllowed(b, link);
                       }});
}

Shape assay::drawPermutation(ProgramBuilder &b, int64_t count) {
  Shape order = llvm::to_vector<4>(llvm::seq(count));
  for (int64_t first = 0; first + 1 < count; ++first)
    std::swap(order[first], order[b.choices.between(first, count - 1)]);
  return order;
}

int64_t assay::drawFactor(ProgramBuilder &b, int64_t number) {
  Shape divisors;
  for (int64_t divisor = 1; divisor <= number; ++divisor)
    if (number % divisor == 0)
      divisors.push_back(divisor);
  return b.choices.pick(divisors);
}

Shape assay::drawReshaped(ProgramBuilder &b, ArrayRef<int64_t> shape) {
  int64_t rest = mlir::ShapedType::getNumElements(shape);
  if (rest == 1 && b.choices.percent(20))
    return {};
  Shape result;
  for (int64_t rank = b.choices.pick({1, 2, 2, 3}); rank > 1; --rank) {
    result.push_back(drawFactor(b, rest));
    rest /= result.back();
  }
  result.push_back(rest);
  return result;
}
