//===- ToolchainProbe.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/ToolchainProbe.h"

#include "support/process/Batch.h"

#include "llvm/ADT/StringSet.h"

#include <set>

using namespace assay;

/// A program shows only the first op that is rejected, so it takes some rounds.
static constexpr unsigned maxRounds = 8, programsPerRound = 48;

static void printLeftOut(StringRef what, const std::set<std::string> &names,
                         const Toolchain &toolchain, raw_ostream &os) {
  constexpr size_t width = 79;
  if (names.empty())
    return;
  os << "left out for " << toolchain.getVersion() << ", " << what << ":";
  size_t column = width;
  for (const std::string &name : names) {
    if (column + name.size() >= width) {
      os << "\n ";
      column = 1;
    }
    os << " " << name;
    column += name.size() + 1;
  }
  os << "\n";
}

void assay::narrowCatalog(PassCatalog &catalog, Toolchain &toolchain,
                          raw_ostream &os) {
  std::vector<PassRow> rows = catalog.getRows();
  std::set<std::string> passes, options;
  auto lacks = [&](const PassStep &step) {
    return llvm::errorToBool(toolchain.resolve(step).takeError());
  };
  auto getStep = [](const PassRow &row, const PassOption &option,
                    StringRef value) {
    return PassStep{row.name, option.name + "=" + value.str(), row.anchors};
  };

  // Asking all at once takes one process, and the toolchain keeps the answers.
  Pipeline steps;
  for (const PassRow &row : rows) {
    steps.push_back({row.name, "", row.anchors});
    for (const PassOption &option : row.options)
      for (const std::string &value : option.values)
        steps.push_back(getStep(row, option, value));
  }
  runInterleaved(steps.size(), steps.size(),
                 [&](size_t index) { lacks(steps[index]); });

  for (PassRow &row : rows) {
    if (!toolchain.hasPass(row.name)) {
      passes.insert(row.name);
      continue;
    }
    for (PassOption &option : row.options) {
      std::vector<std::string> all = std::exchange(option.values, {}), lacking;
      for (const std::string &value : all)
        (lacks(getStep(row, option, value)) ? lacking : option.values)
            .push_back(value);
      for (const std::string &value : lacking)
        options.insert(row.name + "{" + option.name +
                       (option.values.empty() ? "" : "=" + value) + "}");
      // The row's contract may rest on an option that is always given.
      if (option.values.empty() && option.percent == 100) {
        row.weight = 0;
        passes.insert(row.name);
      }
    }
    llvm::erase_if(row.options, [](const PassOption &option) {
      return option.values.empty();
    });
    catalog.add(std::move(row));
  }
  printLeftOut("passes", passes, toolchain, os);
  printLeftOut("options", options, toolchain, os);
}

static int64_t getRank(mlir::TypeRange types) {
  auto shaped =
      types.empty() ? nullptr : dyn_cast<mlir::ShapedType>(types.front());
  return shaped && shaped.hasRank() ? shaped.getRank() : 0;
}

/// Hashes what a release may have added to an op: attributes, the cases of an
/// enum, other bounds and steps than 0 and 1, kinds of types, and ranks.
static uint64_t getForm(Operation *op) {
  std::set<uint64_t> parts;
  for (mlir::NamedAttribute attribute : op->getAttrDictionary()) {
    mlir::Attribute value = attribute.getValue();
    auto numbers = dyn_cast<mlir::DenseI64ArrayAttr>(value);
    auto isAll = [&](int64_t number) {
      return numbers &&
             llvm::count(numbers.asArrayRef(), number) == numbers.size();
    };
    bool isEnum = value.getDialect().getNamespace() != "builtin";
    parts.insert(llvm::hash_combine(
        attribute.getName(), isEnum ? value : nullptr, isAll(0), isAll(1)));
  }
  for (mlir::Type type : op->getOperandTypes())
    parts.insert(llvm::hash_combine(type.getTypeID()));
  bool keepsRank =
      getRank(op->getOperandTypes()) == getRank(op->getResultTypes());
  return llvm::hash_combine(op->getName(), llvm::hash_combine_range(parts),
                            keepsRank);
}

namespace {
/// The ops that a toolchain reads, and those that it does not.
class Vocabulary {
public:
  /// Ops ahead of a rejected one have at least been parsed.
  void accept(ModuleOp program, Operation *rejected) {
    program.walk<mlir::WalkOrder::PreOrder>([&](Operation *op) {
      if (op == rejected)
        return mlir::WalkResult::interrupt();
      goodNames.insert(op->getName());
      if (!rejected)
        goodForms.insert(getForm(op));
      return mlir::WalkResult::advance();
    });
  }

  void reject(Operation *op) {
    badForms[getForm(op)] = op->getName().getStringRef();
  }

  bool bans(Operation *op) const {
    return bannedNames.contains(op->getName().getStringRef()) ||
           bansForm(getForm(op));
  }

  /// Bans whole ops of which no form has been read.
  void generalize(MLIRContext *context) {
    bannedNames.clear();
    for (auto [form, name] : badForms)
      if (!goodNames.contains(mlir::OperationName(name, context)))
        bannedNames.insert(name);
  }

  std::set<std::string> describeBans() const {
    std::set<std::string> bans;
    for (auto [form, name] : badForms)
      if (bansForm(form))
        bans.insert(name.str() + (bannedNames.contains(name) ? "" : "*"));
    return bans;
  }

private:
  bool bansForm(uint64_t form) const {
    return badForms.contains(form) && !goodForms.contains(form);
  }

  llvm::DenseSet<mlir::OperationName> goodNames;
  llvm::DenseSet<uint64_t> goodForms;
  llvm::DenseMap<uint64_t, StringRef> badForms;
  llvm::StringSet<> bannedNames;
};
} // namespace

/// The recipes that emit a banned op in most of the programs that use them.
static std::set<std::string>
findHopelessRecipes(ArrayRef<OwningModule> programs,
                    const Vocabulary &vocabulary) {
  llvm::StringMap<int> balance;
  for (const OwningModule &program : programs) {
    llvm::StringMap<bool> isSpoilt;
    program.get().walk([&](Operation *op) {
      if (auto recipe = dyn_cast<mlir::NameLoc>(op->getLoc()))
        isSpoilt[recipe.getName()] |= vocabulary.bans(op);
    });
    for (const auto &[recipe, spoilt] : isSpoilt)
      balance[recipe] += spoilt ? 1 : -3;
  }
  std::set<std::string> hopeless;
  for (const auto &[recipe, score] : balance)
    if (score > 0)
      hopeless.insert(recipe.str());
  return hopeless;
}

void assay::narrowGenerator(CaseGenerator &generator,
                            ExternalToolchain &toolchain, raw_ostream &os) {
  auto vocabulary = std::make_shared<Vocabulary>();
  std::set<std::string> leftOut;
  std::vector<OwningModule> unfiltered;
  for (unsigned round = 0; round < maxRounds; ++round) {
    std::vector<OwningModule> programs(programsPerRound);
    std::vector<std::optional<Operation *>> rejected(programsPerRound);
    runInterleaved(programs.size(), programs.size(), [&](size_t index) {
      Choices choices = Choices::fromSeed(mixSeeds(round, index));
      programs[index] = generator.generateSource(choices).testCase.program;
      rejected[index] = toolchain.findRejectedOp(*programs[index]);
    });
    unsigned numRejected = 0;
    for (auto [program, op] : llvm::zip(programs, rejected)) {
      vocabulary->accept(*program, op.value_or(nullptr));
      if (op && *op) {
        vocabulary->reject(*op);
        ++numRejected;
      }
    }
    if (numRejected == 0)
      break;
    vocabulary->generalize(programs.front()->getContext());

    // Only programs that were not filtered tell how often a recipe offends.
    if (round == 0)
      unfiltered = std::move(programs);
    leftOut = findHopelessRecipes(unfiltered, *vocabulary);
    std::vector<unsigned> percents;
    for (const Recipe &recipe : generator.getRecipes())
      percents.push_back(leftOut.count(recipe.name) ? 0 : 100);
    generator.narrow(std::move(percents), [vocabulary](Operation *op) {
      return !vocabulary->bans(op);
    });
  }
  printLeftOut("ops (* in some forms)", vocabulary->describeBans(), toolchain,
               os);
  printLeftOut("recipes", leftOut, toolchain, os);
}
