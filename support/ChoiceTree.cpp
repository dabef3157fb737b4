//===- ChoiceTree.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/ChoiceTree.h"

using namespace assay;

static constexpr uint8_t escape = 0xa5;
static constexpr size_t maxDepth = 64;

namespace {
/// What follows an escape. Any other byte stands for the escape itself.
enum Mark : uint8_t { Literal, Open, Close };
} // namespace

ChoiceTree ChoiceTree::decode(ArrayRef<uint8_t> encoded) {
  ChoiceTree root;
  SmallVector<ChoiceTree *> open = {&root};
  for (size_t i = 0; i < encoded.size(); ++i) {
    uint8_t byte = encoded[i];
    uint8_t mark = byte == escape && ++i < encoded.size() ? encoded[i] : 0;
    if (mark == Open && open.size() < maxDepth)
      open.push_back(&open.back()->children.emplace_back());
    else if (mark == Close && open.size() > 1)
      open.pop_back();
    else
      open.back()->bytes.push_back(byte);
  }
  return root;
}

static void append(const ChoiceTree &tree, std::vector<uint8_t> &encoded) {
  for (uint8_t byte : tree.bytes) {
    encoded.push_back(byte);
    if (byte == escape)
      encoded.push_back(Literal);
  }
  for (const ChoiceTree &child : tree.children) {
    encoded.insert(encoded.end(), {escape, Open});
    append(child, encoded);
    encoded.insert(encoded.end(), {escape, Close});
  }
}

std::vector<uint8_t> ChoiceTree::encode() const {
  std::vector<uint8_t> encoded;
  append(*this, encoded);
  return encoded;
}
