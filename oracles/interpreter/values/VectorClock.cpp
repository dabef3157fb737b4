//===- VectorClock.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/values/VectorClock.h"

#include "llvm/ADT/STLExtras.h"

using namespace assay::interp;

static constexpr unsigned leafBits = 4, leafSize = 1 << leafBits;
static constexpr unsigned innerBits = 3, innerSize = 1 << innerBits;

struct VectorClock::Node {
  uint32_t references = 1;
  union {
    uint32_t times[leafSize] = {};
    Node *children[innerSize];
  };
};
using Node = VectorClock::Node;

/// Stands for a subtree whose strands have all ended, as null stands for one of
/// which nothing is known.
static Node allEnded;

static bool isStored(const Node *node) { return node && node != &allEnded; }

static uint64_t getCapacity(unsigned level) {
  return uint64_t(leafSize) << (innerBits * level);
}

static unsigned getChildIndex(uint32_t strand, unsigned level) {
  return (strand >> (leafBits + innerBits * (level - 1))) % innerSize;
}

static Node *retain(Node *node) {
  if (isStored(node))
    ++node->references;
  return node;
}

static void release(Node *node, unsigned level) {
  if (!isStored(node) || --node->references > 0)
    return;
  if (level > 0)
    for (Node *child : node->children)
      release(child, level - 1);
  delete node;
}

static bool hasEnded(const Node &node, unsigned level) {
  if (level > 0)
    return llvm::count(node.children, &allEnded) == innerSize;
  return llvm::count(node.times, VectorClock::endOfStrand) == leafSize;
}

static void raiseIn(Node *&node, unsigned level, uint32_t strand,
                    uint32_t time) {
  if (node == &allEnded)
    return;
  if (!node) {
    node = new Node;
  } else if (node->references > 1) {
    --node->references;
    node = new Node(*node);
    node->references = 1;
    if (level > 0)
      llvm::for_each(node->children, retain);
  }

  bool endedHere;
  if (level > 0) {
    Node *&child = node->children[getChildIndex(strand, level)];
    raiseIn(child, level - 1, strand, time);
    endedHere = child == &allEnded;
  } else {
    uint32_t &known = node->times[strand % leafSize];
    known = std::max(known, time);
    endedHere = known == VectorClock::endOfStrand;
  }
  if (endedHere && hasEnded(*node, level)) {
    release(node, level);
    node = &allEnded;
  }
}

/// Returns a new reference, to one of the arguments where that will do.
static Node *joinNodes(Node *lhs, Node *rhs, unsigned level) {
  if (lhs == rhs || !rhs || lhs == &allEnded)
    return retain(lhs);
  if (!lhs || rhs == &allEnded)
    return retain(rhs);

  Node *joined = new Node;
  if (level > 0) {
    for (unsigned i = 0; i < innerSize; ++i)
      joined->children[i] =
          joinNodes(lhs->children[i], rhs->children[i], level - 1);
  } else {
    for (unsigned i = 0; i < leafSize; ++i)
      joined->times[i] = std::max(lhs->times[i], rhs->times[i]);
  }

  auto equals = [&](const Node *other) {
    return level > 0 ? llvm::equal(joined->children, other->children)
                     : llvm::equal(joined->times, other->times);
  };
  Node *existing = hasEnded(*joined, level) ? &allEnded
                   : equals(lhs)            ? lhs
                   : equals(rhs)            ? rhs
                                            : nullptr;
  if (!existing)
    return joined;
  release(joined, level);
  return retain(existing);
}

VectorClock::VectorClock(const VectorClock &other)
    : root(retain(other.root)), height(other.height) {}

VectorClock::~VectorClock() { release(root, height); }

uint32_t VectorClock::get(uint32_t strand) const {
  if (strand >= getCapacity(height))
    return 0;
  const Node *node = root;
  for (unsigned level = height; level > 0 && isStored(node); --level)
    node = node->children[getChildIndex(strand, level)];
  if (isStored(node))
    return node->times[strand % leafSize];
  return node ? endOfStrand : 0;
}

void VectorClock::grow() {
  ++height;
  if (!root)
    return;
  Node *parent = new Node;
  parent->children[0] = root;
  root = parent;
}

void VectorClock::raise(uint32_t strand, uint32_t time) {
  while (strand >= getCapacity(height))
    grow();
  raiseIn(root, height, strand, time);
}

void VectorClock::join(VectorClock other) {
  while (height < other.height)
    grow();
  while (other.height < height)
    other.grow();
  release(std::exchange(root, joinNodes(root, other.root, height)), height);
}
