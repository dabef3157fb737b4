//===- CatalogFile.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/CatalogFile.h"

#include "support/Files.h"
#include "support/Spelling.h"
#include "support/case/CaseJSON.h"

using namespace assay;

static constexpr int64_t catalogFormat = 1;
static constexpr int64_t maxWeight = 1000;
static constexpr int64_t maxResults = 64;

namespace {
/// Reads the keys of one object, and keeps the first complaint.
class ObjectReader {
public:
  ObjectReader(const json::Value &value, std::string place,
               std::string &problem)
      : object(value.getAsObject()), place(std::move(place)), problem(problem) {
    if (!object)
      complain("expected an object");
  }

  void complain(const Twine &message) {
    if (problem.empty())
      problem = (place + ": " + message).str();
  }

  /// Leaves `field` alone if the key is absent.
  template <typename T>
  bool read(StringRef key, T &field, StringRef expected) {
    knownKeys.push_back(key.str());
    const json::Value *value = object ? object->get(key) : nullptr;
    json::Path::Root root;
    if (value && !fromJSON(*value, field, root))
      complain("'" + key + "' must be " + expected);
    return value;
  }

  void readNumber(StringRef key, unsigned &field, int64_t max) {
    std::string expected = "a whole number from 0 to " + std::to_string(max);
    int64_t number = field;
    read(key, number, expected);
    if (number < 0 || number > max)
      complain("'" + key + "' must be " + expected);
    field = number;
  }

  const json::Array *readArray(StringRef key) {
    knownKeys.push_back(key.str());
    if (!object || !object->get(key))
      return nullptr;
    if (!object->getArray(key))
      complain("'" + key + "' must be a list");
    return object->getArray(key);
  }

  void rejectOtherKeys() {
    if (!object)
      return;
    for (const auto &[key, value] : *object)
      if (!llvm::is_contained(knownKeys, StringRef(key)))
        complain("unknown key '" + StringRef(key) + "'" +
                 suggestNearest(key, knownKeys));
  }

private:
  const json::Object *object;
  std::string place;
  std::string &problem;
  std::vector<std::string> knownKeys;
};
} // namespace

static PassOption readOption(const json::Value &value, std::string place,
                             std::string &problem) {
  ObjectReader reader(value, std::move(place), problem);
  PassOption option;
  reader.read("name", option.name, "a string");
  if (const json::Array *values = reader.readArray("values"))
    for (const json::Value &item : *values)
      option.values.push_back(item.getAsString() ? item.getAsString()->str()
                                                 : printJSON(item));
  reader.readNumber("percent", option.percent, 100);
  reader.rejectOtherKeys();
  if (option.name.empty() || option.values.empty())
    reader.complain("an option needs a 'name' and some 'values'");
  return option;
}

static void readContract(ObjectReader &reader, PassContract &contract) {
  reader.read("refusals", contract.refusals, "a list of strings");
  reader.read("inexact_floats", contract.inexactFloats, "true or false");
  reader.read("inserts_ref_counts", contract.insertsRefCounts, "true or false");
  reader.read("contested", contract.contested, "a string");
  std::string leaks;
  if (!reader.read("leaks", leaks, "a string"))
    return;
  if (leaks == "keeps")
    contract.leaks = LeakEffect::Keeps;
  else if (leaks == "may-leak")
    contract.leaks = LeakEffect::MayLeak;
  else if (leaks == "frees-all")
    contract.leaks = LeakEffect::FreesAll;
  else
    reader.complain("'leaks' must be 'keeps', 'may-leak' or 'frees-all'");
}

static void readTransform(ObjectReader &reader, PassRow &row) {
  TransformFacts &facts =
      row.transform ? *row.transform : row.transform.emplace();
  reader.readNumber("results", facts.numResults, maxResults);
  reader.read("pattern_set", facts.isPatternSet, "true or false");
  reader.read("typed_handle", facts.needsTypedHandle, "true or false");
  if (facts.isPatternSet && row.anchors.empty())
    row.anchors = {"func.func"};
  if (row.anchors.empty() && row.needs.empty())
    reader.complain(
        "a transform op needs 'needs' or 'anchors', to find its target");
}

static PassRow readRow(const json::Value &value, const std::string &place,
                       const PassCatalog &catalog, std::string &problem) {
  ObjectReader reader(value, place, problem);
  PassRow row;
  reader.read("name", row.name, "a string");
  if (const PassRow *existing = catalog.findRow(row.name))
    row = *existing;
  reader.readNumber("weight", row.weight, maxWeight);
  for (auto [key, list] :
       {std::pair("anchors", &row.anchors), std::pair("needs", &row.needs),
        std::pair("avoids", &row.avoids), std::pair("removes", &row.removes),
        std::pair("leaves", &row.leaves)})
    reader.read(key, *list, "a list of strings");
  if (const json::Array *options = reader.readArray("options")) {
    row.options.clear();
    for (auto [index, option] : llvm::enumerate(*options))
      row.options.push_back(readOption(
          option, place + ".options[" + std::to_string(index) + "]", problem));
  }
  readContract(reader, row.contract);
  if (StringRef(row.name).starts_with("transform."))
    readTransform(reader, row);
  reader.rejectOtherKeys();
  if (row.name.empty())
    reader.complain("a pass needs a 'name'");
  return row;
}

Error assay::loadCatalogFile(StringRef path, PassCatalog &catalog) {
  auto fail = [&](const Twine &problem) {
    return makeError("cannot read the catalog '" + path + "': " + problem);
  };
  Expected<std::string> contents = readFile(path);
  if (!contents)
    return contents.takeError();
  Expected<json::Value> file = json::parse(normalizeText(*contents));
  if (!file)
    return fail(llvm::toString(file.takeError()));

  std::string problem;
  ObjectReader reader(*file, "at the top", problem);
  int64_t format = 0;
  reader.read("format", format, "a whole number");
  if (format > catalogFormat)
    return fail("it has format " + Twine(format) +
                ", but this mlir-assay reads formats up to " +
                Twine(catalogFormat));
  if (format < 1)
    reader.complain("expected \"format\": " + Twine(catalogFormat));
  std::vector<PassRow> rows;
  if (const json::Array *passes = reader.readArray("passes"))
    for (auto [index, row] : llvm::enumerate(*passes))
      rows.push_back(readRow(row, "passes[" + std::to_string(index) + "]",
                             catalog, problem));
  reader.rejectOtherKeys();
  if (!problem.empty())
    return fail(problem);
  for (PassRow &row : rows)
    catalog.add(std::move(row));
  return Error::success();
}
