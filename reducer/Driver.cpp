//===- Driver.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Driver.h"

#include "reducer/IllFormed.h"
#include "support/Context.h"
#include "support/Fingerprint.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/IRMapping.h"

using namespace assay;
using Stage = Reduction::Stage;

static Case cloneCase(const Case &testCase, mlir::IRMapping &mapping) {
  return {cast<ModuleOp>(testCase.program.get()->clone(mapping)),
          testCase.pipeline,
          testCase.settings,
          testCase.name,
          testCase.hasReproducer,
          testCase.otherResources};
}

static uint64_t hashCase(const Case &testCase) {
  const RunSettings &settings = testCase.settings;
  return llvm::hash_combine(getFingerprint(*testCase.program),
                            printPipeline(testCase.pipeline),
                            settings.scheduleSeed, settings.route,
                            settings.optimize, settings.stockRuntime);
}

Driver::Driver(Case start, Reductions reductions, Limits limits, Hooks hooks)
    : reductions(std::move(reductions)), limits(limits),
      hooks(std::move(hooks)), pin(mlir::NameLoc::get(mlir::StringAttr::get(
                                   start.program->getContext(), "pinned"))) {
  Cost startCost = getCost(start);
  adopt(std::move(start), startCost);
}

void Driver::adopt(Case testCase, const Cost &newCost) {
  best = std::move(testCase);
  cost = newCost;

  values.clear();
  auto record = [&](mlir::Value value, mlir::TypedAttr first) {
    values[value] = first;
  };
  InterpreterOptions options;
  options.entry = best.settings.entry;
  options.scheduleSeed = best.settings.scheduleSeed;
  options.limits = limits;
  options.onFirstValue = record;
  interpret(*best.program, options);

  mlir::IRMapping mapping;
  Case swept = cloneCase(best, mapping);
  RunTimeValues none;
  Editor editor(swept, none);
  sweep(editor);
  Location unpinned = mlir::UnknownLoc::get(pin.getContext());
  best.program->walk([&](Operation *op) {
    bool isDead = !editor.isLive(mapping.lookup(op));
    // What dead code uses may go as soon as it is no longer used.
    bool isRoot = op->use_empty() ||
                  isa<mlir::memref::AllocOp, mlir::memref::AllocaOp>(op);
    op->setLoc(isDead && isRoot ? pin : unpinned);
  });
}

bool Driver::consider(Case candidate) {
  // Properties can only be read off valid ops.
  if (findVerifierError(*candidate.program))
    return false;
  Cost newCost = getCost(candidate);
  if (newCost >= cost ||
      countIllFormed(*candidate.program) > countIllFormed(*best.program) ||
      !rejected.insert(hashCase(candidate)).second ||
      !hooks.isInteresting(candidate))
    return false;
  ++numImprovements;
  numVainScreenings = 0;
  if (hooks.onImprovement)
    hooks.onImprovement(candidate);
  adopt(std::move(candidate), newCost);
  return true;
}

/// Later ops come first, since their going frees the ops that they use. An op
/// comes before those that it holds.
static void collectOps(Operation *op, std::vector<Operation *> &ops) {
  ops.push_back(op);
  for (mlir::Region &region : llvm::reverse(op->getRegions()))
    for (mlir::Block &block : llvm::reverse(region))
      for (Operation &nested : llvm::reverse(block))
        collectOps(&nested, ops);
}

std::vector<Driver::Site> Driver::findSites(const Reduction &reduction) {
  std::vector<Operation *> ops;
  collectOps(*best.program, ops);
  Editor editor(best, values);
  std::vector<Site> sites;
  for (Operation *op : ops) {
    reduction.propose(op, editor);
    for (size_t variant : llvm::seq(editor.takeOffers().size()))
      sites.push_back({op, variant});
  }
  return sites;
}

std::optional<Case> Driver::applyEdits(const Reduction &reduction,
                                       ArrayRef<Site> sites) {
  mlir::IRMapping mapping;
  Case candidate = cloneCase(best, mapping);
  RunTimeValues known(values.size());
  for (auto [value, first] : values)
    known[mapping.lookupOrNull(value)] = first;

  {
    Editor editor(candidate, known);
    // Backwards, so that dropping one item of a list renumbers none to come.
    for (const Site &site : llvm::reverse(sites)) {
      Operation *op = mapping.lookup(site.op);
      if (!editor.isLive(op))
        continue;
      reduction.propose(op, editor);
      std::vector<Edit> edits = editor.takeOffers();
      if (site.variant < edits.size())
        edits[site.variant]();
      if (editor.isAbandoned())
        return std::nullopt;
    }
    if (reduction.sweeps)
      sweep(editor, pin);
    if (editor.isAbandoned())
      return std::nullopt;
  }
  return candidate;
}

std::optional<Case> Driver::tryEdits(const Reduction &reduction,
                                     ArrayRef<Site> sites, size_t first,
                                     size_t chunk) {
  uint64_t attempt = llvm::hash_combine(llvm::hash_combine_range(cost),
                                        reduction.name, first, chunk);
  if (hooks.mayTry && !hooks.mayTry(reduction.name, attempt))
    return std::nullopt;
  return applyEdits(reduction, sites.drop_front(first).take_front(chunk));
}

bool Driver::isWorthScreening(const Case &candidate) const {
  return !findVerifierError(*candidate.program) && getCost(candidate) < cost &&
         !rejected.contains(hashCase(candidate));
}

/// Screens a window of chunks, and makes all the promising edits in one step,
/// or as many of them as go together.
void Driver::applyScreened(const Reduction &reduction, std::vector<Site> &sites,
                           size_t chunk) {
  constexpr size_t windowSize = 32;
  for (size_t next = 0; next < sites.size();) {
    std::vector<Case> candidates;
    std::vector<size_t> firsts;
    for (; next < sites.size() && candidates.size() < windowSize;
         next += chunk) {
      std::optional<Case> candidate = tryEdits(reduction, sites, next, chunk);
      if (!candidate || !isWorthScreening(*candidate))
        continue;
      candidates.push_back(std::move(*candidate));
      firsts.push_back(next);
    }

    numVainScreenings += !candidates.empty();
    std::vector<Site> promising;
    std::vector<bool> answers = hooks.screen(candidates);
    for (size_t index : llvm::seq(candidates.size())) {
      if (answers[index])
        llvm::append_range(
            promising,
            ArrayRef(sites).drop_front(firsts[index]).take_front(chunk));
      else
        rejected.insert(hashCase(candidates[index]));
    }

    for (size_t count = llvm::divideCeil(promising.size(), chunk); count > 0;
         count /= 2) {
      std::optional<Case> joint =
          tryEdits(reduction, promising, 0, count * chunk);
      if (!joint || !consider(std::move(*joint)))
        continue;
      size_t numLeft = sites.size() - std::min(next, sites.size());
      sites = findSites(reduction);
      next = sites.size() - std::min(numLeft, sites.size());
      break;
    }
  }
}

/// Near the end most edits fail, and it takes few processes to learn that for
/// all reductions together.
void Driver::screenAhead(Stage lastStage) {
  constexpr size_t maxCandidates = 96;
  std::vector<Case> candidates;
  llvm::DenseSet<uint64_t> seen;
  for (const Reduction &reduction : reductions) {
    if (reduction.stage > lastStage)
      continue;
    std::vector<Site> sites = findSites(reduction);
    for (size_t next = 0;
         next < sites.size() && candidates.size() < maxCandidates; ++next) {
      std::optional<Case> candidate = tryEdits(reduction, sites, next, 1);
      if (candidate && isWorthScreening(*candidate) &&
          seen.insert(hashCase(*candidate)).second)
        candidates.push_back(std::move(*candidate));
    }
  }
  if (hooks.mayTry &&
      !hooks.mayTry("screen-ahead", llvm::hash_combine_range(cost)))
    return;
  std::vector<bool> answers = hooks.screen(candidates);
  for (size_t index : llvm::seq(candidates.size()))
    if (!answers[index])
      rejected.insert(hashCase(candidates[index]));
}

void Driver::apply(const Reduction &reduction) {
  // Halving costs up to as many attempts again as single edits do.
  constexpr size_t manySites = 200;
  std::vector<Site> sites = findSites(reduction);
  bool isCoarse = reduction.stage == Stage::Coarse;
  size_t chunk = isCoarse                   ? sites.size()
                 : sites.size() > manySites ? sites.size() / 2
                                            : 1;
  while (chunk > 0) {
    if (hooks.screen)
      applyScreened(reduction, sites, chunk);
    for (size_t first = 0; !hooks.screen && first < sites.size();) {
      std::optional<Case> candidate = tryEdits(reduction, sites, first, chunk);
      if (candidate && consider(std::move(*candidate)))
        sites = findSites(reduction);
      else
        first += chunk;
    }
    if (chunk == 1)
      return;
    chunk = std::max<size_t>(1, std::min(chunk + 1, sites.size()) / 2);
  }
}

void Driver::run(Stage lastStage) {
  for (std::optional<uint64_t> before; before != numImprovements;) {
    before = numImprovements;
    for (Stage stage : {Stage::Coarse, Stage::Fine, Stage::Polish})
      for (const Reduction &reduction : reductions) {
        std::optional<uint64_t> &exhausted = exhaustedAt[reduction.name];
        if (reduction.stage != stage || stage > lastStage ||
            exhausted == numImprovements)
          continue;
        constexpr unsigned patience = 3;
        if (numVainScreenings >= patience) {
          screenAhead(lastStage);
          numVainScreenings = 0;
        }
        uint64_t start = numImprovements;
        apply(reduction);
        if (numImprovements == start)
          exhausted = start;
      }
  }
}
