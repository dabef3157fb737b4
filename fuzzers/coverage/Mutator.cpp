//===- Mutator.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/Mutator.h"

using namespace assay;

static constexpr unsigned maxChanges = 4;

namespace {
template <typename Tree>
struct Place {
  Tree *parent;
  size_t index;
};

enum class Change { OneChoice, Redraw, Insert, Remove, Repeat, Swap, Donate };
} // namespace

template <typename Tree>
static void collectPlaces(Tree &tree, std::vector<Place<Tree>> &places) {
  for (size_t index = 0; index < tree.children.size(); ++index) {
    places.push_back({&tree, index});
    collectPlaces(tree.children[index], places);
  }
}

/// The root's own children, the program and the pipeline, keep their places.
template <typename Tree>
static std::optional<Place<Tree>> pickPlace(Tree &root, Choices &choices) {
  std::vector<Place<Tree>> places;
  for (Tree &part : root.children)
    collectPlaces(part, places);
  return places.empty() ? std::nullopt : std::optional(choices.pick(places));
}

static void changeOneChoice(ChoiceTree &group, Choices &choices) {
  if (group.bytes.empty())
    return;
  uint8_t &byte = group.bytes[choices.below(group.bytes.size())];
  byte = choices.below(256);
}

static void changeOnce(ChoiceTree &tree, const ChoiceTree &donor,
                       Choices &choices) {
  std::optional<Place<ChoiceTree>> place = pickPlace(tree, choices);
  if (!place)
    return changeOneChoice(tree, choices);
  std::vector<ChoiceTree> &siblings = place->parent->children;
  auto here = siblings.begin() + place->index;

  switch (Change(choices.weighted({8, 3, 3, 2, 1, 1, 2}))) {
  case Change::OneChoice:
    return changeOneChoice(*here, choices);
  case Change::Redraw:
    *here = {};
    return;
  case Change::Insert:
    siblings.emplace(here);
    return;
  case Change::Remove:
    siblings.erase(here);
    return;
  case Change::Repeat:
    siblings.insert(here, ChoiceTree(*here));
    return;
  case Change::Swap:
    if (here + 1 != siblings.end())
      std::iter_swap(here, here + 1);
    return;
  case Change::Donate:
    if (auto given = pickPlace(donor, choices))
      siblings.insert(here, given->parent->children[given->index]);
    return;
  }
}

void assay::mutate(ChoiceTree &tree, const ChoiceTree &donor,
                   Choices &choices) {
  for (int64_t left = choices.between(1, maxChanges); left > 0; --left)
    changeOnce(tree, donor, choices);
}
