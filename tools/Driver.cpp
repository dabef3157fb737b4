//===- Driver.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tools/Driver.h"

#include "support/Context.h"
#include "tools/Commands.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/WithColor.h"

using namespace assay;
namespace cl = llvm::cl;

static std::vector<std::unique_ptr<Command>> createCommands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(createAdoptCommand());
  commands.push_back(createCheckCommand());
  commands.push_back(createCompareCommand());
  commands.push_back(createFuzzCommand());
  commands.push_back(createGenCommand());
  commands.push_back(createMergeCommand());
  commands.push_back(createMigrateCommand());
  commands.push_back(createReduceCommand());
  commands.push_back(createReplayCommand());
  commands.push_back(createReportCommand());
  commands.push_back(createRunCommand());
  return commands;
}

std::vector<Recipe> Extension::getAllRecipes() const {
  std::vector<Recipe> all = getStandardRecipes();
  llvm::append_range(all, recipes);
  return all;
}

PassCatalog Extension::getCatalog() const {
  PassCatalog catalog = PassCatalog::standard();
  if (addRows)
    addRows(catalog);
  return catalog;
}

static Extension &getMutableExtension() {
  static Extension extension;
  return extension;
}

const Extension &assay::getExtension() { return getMutableExtension(); }

static std::unique_ptr<MLIRContext> install(Extension extension) {
  std::unique_ptr<MLIRContext> context = createContext(extension.dialects);
  for (StringRef dialect : extension.dialects.getDialectNames())
    context->getOrLoadDialect(dialect);
  // Built here, the table is inherited by every worker.
  interp::getStandardHandlers();
  if (extension.addHandlers)
    interp::extendStandardHandlers(extension.addHandlers);
  getMutableExtension() = std::move(extension);
  return context;
}

/// Left to the stream's destructor, a failure would exit as a finding does.
static Error flushOutput() {
  llvm::outs().flush();
  std::error_code code = llvm::outs().error();
  llvm::outs().clear_error();
  if (code)
    return makeError("cannot write to standard output: " + code.message());
  return Error::success();
}

int assay::runDriver(int argc, char **argv, Extension extension) {
  // libLLVM registers hundreds of flags that mean nothing here.
  cl::HideUnrelatedOptions(ArrayRef<const cl::OptionCategory *>());
  cl::SetVersionPrinter([](raw_ostream &os) {
    os << "mlir-assay " ASSAY_VERSION ", linked with MLIR " LLVM_VERSION_STRING
          "\n";
  });
  std::vector<std::unique_ptr<Command>> commands = createCommands();
  cl::extrahelp statuses(
      "\nEXIT STATUS:\n\n"
      "  0 - The work was done, and nothing new was found\n"
      "  1 - There is a finding that is not known\n"
      "  2 - Bad input or flags, or a file could not be written\n"
      "  3 - Inconclusive: something that was asked for could not be "
      "checked\n");
  std::vector<const char *> words(argv, argv + argc);
  if (argc > 1 && StringRef(words[1]) == "help") {
    words.erase(words.begin() + 1);
    words.push_back("--help");
  }
  if (!cl::ParseCommandLineOptions(int(words.size()), words.data(),
                                   "finds miscompiles in MLIR\n",
                                   &llvm::errs()))
    return int(ExitStatus::BadInput);

  auto chosen = llvm::find_if(
      commands, [](const auto &command) { return command->isChosen(); });
  if (chosen == commands.end()) {
    llvm::WithColor::error() << "no command given; see 'mlir-assay --help'\n";
    return int(ExitStatus::BadInput);
  }

  std::unique_ptr<MLIRContext> context = install(std::move(extension));
  ExitStatus status = ExitStatus::BadInput;
  Error error = (*chosen)->run(*context).moveInto(status);
  error = llvm::joinErrors(std::move(error), flushOutput());
  if (error) {
    llvm::WithColor::error() << llvm::toString(std::move(error)) << "\n";
    return int(ExitStatus::BadInput);
  }
  return int(status);
}
