//===- RowBuilder.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/RowBuilder.h"

#include "generators/pipelines/ProgramContents.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static void appendItems(std::vector<std::string> &list, StringRef items,
                        char separator = ' ') {
  for (StringRef item : llvm::split(items, separator))
    list.push_back(item.str());
}

void assay::addPrecondition(PassContract &contract,
                            std::function<Violation(ModuleOp)> findViolation) {
  contract.findViolation = [first = std::move(contract.findViolation),
                            second =
                                std::move(findViolation)](ModuleOp module) {
    Violation violation = first ? first(module) : std::nullopt;
    return violation ? violation : second(module);
  };
}

RowBuilder::RowBuilder(PassCatalog &catalog, StringRef name)
    : catalog(catalog) {
  row.name = name.str();
}

RowBuilder::~RowBuilder() { catalog.add(std::move(row)); }

RowBuilder &RowBuilder::onFunctions() {
  row.anchors = {"func.func"};
  return *this;
}

RowBuilder &RowBuilder::onModule() {
  row.anchors = {ModuleOp::getOperationName().str()};
  return *this;
}

RowBuilder &RowBuilder::isPipeline() {
  row.isPipeline = true;
  return *this;
}

RowBuilder &RowBuilder::weight(unsigned weight) {
  row.weight = weight;
  return *this;
}

RowBuilder &RowBuilder::option(StringRef name, StringRef values,
                               unsigned percent) {
  row.options.push_back({name.str(), {}, percent});
  appendItems(row.options.back().values, values, '|');
  return *this;
}

RowBuilder &RowBuilder::flag(StringRef name, unsigned percent) {
  return option(name, "true", percent);
}

RowBuilder &RowBuilder::needs(StringRef items) {
  appendItems(row.needs, items);
  return *this;
}

RowBuilder &RowBuilder::avoids(StringRef items) {
  appendItems(row.avoids, items);
  return *this;
}

RowBuilder &RowBuilder::removes(StringRef items) {
  appendItems(row.removes, items);
  return *this;
}

RowBuilder &RowBuilder::leaves(StringRef items) {
  appendItems(row.leaves, items);
  return *this;
}

RowBuilder &RowBuilder::lowers(StringRef items) {
  return needs(items).removes(items);
}

RowBuilder &RowBuilder::refuses(StringRef message) {
  row.contract.refusals.push_back(message.str());
  return *this;
}

RowBuilder &RowBuilder::leaks(LeakEffect effect) {
  row.contract.leaks = effect;
  return *this;
}

RowBuilder &RowBuilder::needsPublicEntry() {
  row.contract.needsPublicEntry = true;
  return *this;
}

RowBuilder &RowBuilder::onlyPreparesRun() {
  row.contract.onlyPreparesRun = true;
  return weight(0);
}

RowBuilder &RowBuilder::inexact() {
  row.contract.inexactFloats = true;
  return *this;
}

RowBuilder &RowBuilder::insertsRefCounts() {
  row.contract.insertsRefCounts = true;
  return *this;
}

RowBuilder &RowBuilder::contested(StringRef why) {
  row.contract.contested = why.str();
  return *this;
}

RowBuilder &
RowBuilder::contestedOn(std::function<Violation(ModuleOp)> findDoubt) {
  row.contract.findDoubt = std::move(findDoubt);
  return *this;
}

RowBuilder &
RowBuilder::assumes(std::function<Violation(ModuleOp)> findViolation) {
  addPrecondition(row.contract, std::move(findViolation));
  return *this;
}

RowBuilder &RowBuilder::sharesCodeWith(StringRef pass) {
  row.contract.sharedCode = pass.str();
  return *this;
}

RowBuilder &RowBuilder::convertsTo(PassContract::Target target) {
  row.contract.target = target;
  // The conversions to one target share their patterns with the pass that does
  // them all.
  if (target == PassContract::Target::EmitC)
    return leaves("emitc").sharesCodeWith("convert-to-emitc");
  return leaves("llvm builtin.unrealized_conversion_cast")
      .sharesCodeWith("convert-to-llvm");
}

RowBuilder &RowBuilder::runsDataflow() {
  row.contract.runsDataflow = true;
  return *this;
}

RowBuilder &RowBuilder::runsPipeline(StringRef optionWithDefault) {
  row.contract.innerPipeline = optionWithDefault.str();
  return *this;
}

RowBuilder &
RowBuilder::adapt(std::function<void(const PassStep &, PassContract &)> edit) {
  row.adaptContract = [first = std::move(row.adaptContract),
                       second = std::move(edit)](const PassStep &step,
                                                 PassContract &contract) {
    if (first)
      first(step, contract);
    second(step, contract);
  };
  return *this;
}

RowBuilder &RowBuilder::inexactWith(StringRef option) {
  return adapt(
      [option = option.str()](const PassStep &step, PassContract &contract) {
        contract.inexactFloats |= step.isEnabled(option);
      });
}

RowBuilder &RowBuilder::unsafeWith(StringRef option, bool value, StringRef why,
                                   StringRef items) {
  std::string problem = (option + (value ? "=true " : "=false ") + why).str();
  std::vector<std::string> affected;
  if (!items.empty())
    appendItems(affected, items);
  auto findViolation = [problem, affected](ModuleOp module) -> Violation {
    if (affected.empty() || ProgramContents::of(module).hasAny(affected))
      return problem;
    return std::nullopt;
  };
  return adapt(
      [=, option = option.str()](const PassStep &step, PassContract &contract) {
        if (step.isEnabled(option, !value) == value)
          addPrecondition(contract, findViolation);
      });
}

TransformFacts &RowBuilder::getTransform() {
  return row.transform ? *row.transform : row.transform.emplace();
}

RowBuilder &RowBuilder::transforms(unsigned numResults, ScheduleStage stage) {
  getTransform().numResults = numResults;
  getTransform().stage = stage;
  return *this;
}

RowBuilder &RowBuilder::isPatternSet(ScheduleStage stage) {
  getTransform().isPatternSet = true;
  return onFunctions().transforms(0, stage);
}

RowBuilder &RowBuilder::needsTypedHandle() {
  getTransform().needsTypedHandle = true;
  return *this;
}

RowBuilder &RowBuilder::fits(std::function<bool(Operation *)> accepts) {
  getTransform().fits = std::move(accepts);
  return *this;
}

RowBuilder &RowBuilder::draws(std::function<bool(TransformDraft &)> draw) {
  getTransform().draw = std::move(draw);
  return *this;
}

RowBuilder &
RowBuilder::authorsDuty(std::function<Violation(const TransformUse &)> find) {
  getTransform().findBrokenDuty = std::move(find);
  return *this;
}

RowBuilder &
RowBuilder::unclearDuty(std::function<Violation(const TransformUse &)> find) {
  getTransform().findUnclearDuty = std::move(find);
  return *this;
}

RowBuilder &RowBuilder::unit(StringRef name, unsigned percent) {
  return option(name, "unit", percent);
}

RowBuilder &RowBuilder::like(StringRef pass) {
  row.contract = catalog.findRow(pass)->contract;
  row.contract.refusals.clear();
  return row.contract.sharedCode.empty() ? sharesCodeWith(pass) : *this;
}
