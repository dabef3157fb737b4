//===- GenCommand.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/CaseGenerator.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "tools/Commands.h"
#include "tools/Extension.h"
#include "tools/ProfileFlag.h"

using namespace assay;
namespace cl = llvm::cl;

namespace {
class GenCommand : public Command {
public:
  GenCommand() : Command("gen", "Print a random case") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    PassCatalog catalog = getExtension().getCatalog();
    CaseGenerator generator(context, profile, getExtension().getAllRecipes(),
                            catalog);
    std::string text;
    if (bytesPath.getNumOccurrences()) {
      Expected<std::string> bytes = readFile(bytesPath);
      if (!bytes)
        return bytes.takeError();
      Choices choices = Choices::fromTree(
          ChoiceTree::decode(llvm::arrayRefFromStringRef(*bytes)),
          seed.getNumOccurrences() ? std::optional<uint64_t>(seed)
                                   : std::nullopt);
      text = printCase(generator.generateCase(choices).testCase);
    } else {
      for (uint64_t i = 0; i < count; ++i) {
        Choices choices = Choices::fromSeed(seed + i);
        text += i ? "// -----\n" : "";
        text += printCase(generator.generateCase(choices).testCase);
      }
    }
    if (Error error = writeFile(output, text))
      return error;
    return ExitStatus::Clean;
  }

private:
  cl::opt<uint64_t> seed{"seed", cl::sub(subCommand), cl::value_desc("number"),
                         cl::desc("One seed gives one case on every machine")};
  cl::opt<uint64_t> count{
      "count", cl::sub(subCommand), cl::init(1), cl::value_desc("number"),
      cl::desc("Print the cases of this many seeds, with '// -----' between")};
  cl::opt<std::string> bytesPath{
      "from-bytes", cl::sub(subCommand), cl::value_desc("file"),
      cl::desc("Take the choices from any bytes; past their end they are zero, "
               "or come from --seed")};
  ProfileFlag profile{subCommand};
  cl::opt<std::string> output{"o", cl::sub(subCommand), cl::init("-"),
                              cl::value_desc("file"),
                              cl::desc("Where to write")};
};
} // namespace

std::unique_ptr<Command> assay::createGenCommand() {
  return std::make_unique<GenCommand>();
}
