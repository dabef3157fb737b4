//===- CheckCommand.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/KnownList.h"
#include "generators/kernels/KernelCaller.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/JSON.h"
#include "support/case/CaseReader.h"
#include "support/process/Batch.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"
#include "tools/KernelCheck.h"
#include "triage/Triage.h"

#include "llvm/Support/WithColor.h"

using namespace assay;
namespace cl = llvm::cl;

static void printField(StringRef label, StringRef text) {
  if (!text.empty())
    llvm::outs() << "  " << llvm::left_justify(label, 11) << text << "\n";
}

static void printVerdict(StringRef name, const Verdict &verdict,
                         const KnownBug *known) {
  raw_ostream &os = llvm::outs();
  os << name << ": ";
  if (!verdict.finding) {
    os << (verdict.isPass() ? "pass"
                            : "inconclusive: " + verdict.describeReason())
       << "\n";
    return;
  }
  const Finding &finding = *verdict.finding;
  llvm::WithColor(os, llvm::HighlightColor::Error) << getKindName(finding.kind);
  os << " in " << finding.pass << ": " << finding.message << "\n";
  printField("pattern:", finding.pattern);
  printField("expected:", finding.expected);
  printField("actual:", finding.actual);
  printField("contested:", finding.contested);
  printField("signature:", finding.signature);
  if (known)
    printField("known:", known->note + " " + known->link);
  for (StringRef line : llvm::split(finding.details, '\n'))
    if (!line.empty())
      os << "  " << line << "\n";
  for (StringRef frame : ArrayRef(finding.frames).take_front(5))
    printField("in:", frame);
}

static void printInputs(const KernelVerdict &result) {
  if (result.numInputs == 0)
    return;
  printField("inputs:", std::to_string(result.numInputs) + " made up, " +
                            std::to_string(result.numSkipped) +
                            " skipped as undefined");
  if (result.witness)
    printField("call:", result.witness->name);
}

/// Bad input outweighs a finding, which outweighs an inconclusive case.
static ExitStatus worse(ExitStatus a, ExitStatus b) {
  for (ExitStatus status :
       {ExitStatus::BadInput, ExitStatus::Finding, ExitStatus::Inconclusive})
    if (a == status || b == status)
      return status;
  return ExitStatus::Clean;
}

namespace {
class CheckCommand : public Command {
public:
  CheckCommand() : Command("check", "Judge cases") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    if (!identifies && !knownPath.empty())
      return makeError("--known needs the signatures that --identify=false "
                       "leaves out");
    Expected<std::unique_ptr<Harness>> harness = flags.createHarness(context);
    if (!harness)
      return harness.takeError();
    std::optional<Pipeline> pipeline;
    if (Error error =
            flags.getPipeline(*(*harness)->toolchain).moveInto(pipeline))
      return error;
    if (Error error = KnownList::read(knownPath).moveInto(known))
      return error;

    const JudgeSetup &setup = (*harness)->setup;
    SupervisedJudge judge(setup);
    ExitStatus status = ExitStatus::Clean;
    std::vector<Case> waiting;
    for (const std::string &path : paths) {
      CaseSet set = readCases(path, context, pipeline);
      for (const std::string &name : set.skipped)
        llvm::WithColor::note()
            << name << ": skipped: its test expects an error\n";
      for (const std::string &error : set.errors)
        status = complain(error);
      for (Case &testCase : set.cases) {
        flags.applyTo(testCase.settings);
        bool endsFile = &testCase == &set.cases.back();
        waiting.push_back(std::move(testCase));
        // Only cases that share processes wait for the next file.
        if (waiting.size() == maxWaitingCases ||
            (endsFile && getBatchSize(setup, waiting[0].settings) == 1))
          status =
              worse(status, checkAll(std::exchange(waiting, {}), judge, setup));
      }
      if (set.cases.empty())
        status = worse(status, ExitStatus::Inconclusive);
    }
    return worse(status, checkAll(std::move(waiting), judge, setup));
  }

private:
  static constexpr size_t maxWaitingCases = 512;

  static ExitStatus complain(StringRef message) {
    llvm::WithColor::error() << message << "\n";
    return ExitStatus::BadInput;
  }

  ExitStatus checkAll(std::vector<Case> cases, SupervisedJudge &judge,
                      const JudgeSetup &setup) {
    ExitStatus status = ExitStatus::Clean;
    // Another toolchain is asked about the passes in batches too.
    runInterleaved(
        cases.size(), setup.toolchain->getBatchSize(), [&](size_t index) {
          if (Error error = flags.applyTo(cases[index], *setup.toolchain)) {
            status = complain(llvm::toString(std::move(error)));
            cases[index].program = nullptr;
          }
        });
    llvm::erase_if(cases,
                   [](const Case &testCase) { return !testCase.program; });
    judge.prefetch(
        llvm::to_vector_of<const Case *>(llvm::make_pointer_range(cases)));
    judge.share(cases, [&] {
      for (const Case &testCase : cases)
        status = worse(status, check(testCase, judge, setup));
    });
    return status;
  }

  ExitStatus check(const Case &testCase, SupervisedJudge &judge,
                   const JudgeSetup &setup) {
    KernelVerdict result = needsCaller(testCase)
                               ? checkKernels(testCase, judge)
                               : KernelVerdict{judge.check(testCase)};
    TriageOptions options;
    options.identifies = identifies;
    options.isRepeat = [&](StringRef signature) {
      return known.find(signature.str()) != nullptr;
    };
    if (std::optional<Finding> &finding = result.verdict.finding)
      finding = triageInPlace(result.witness ? *result.witness : testCase,
                              *finding, setup, options);
    return report(testCase.name, result);
  }

  ExitStatus report(StringRef name, const KernelVerdict &result) {
    const Verdict &verdict = result.verdict;
    const KnownBug *bug =
        verdict.finding ? known.find(verdict.finding->signature) : nullptr;
    if (asJSON) {
      json::Value value = verdict;
      (*value.getAsObject())["file"] = toJSONText(name);
      if (bug)
        (*value.getAsObject())["known"] = true;
      if (result.numInputs > 0) {
        (*value.getAsObject())["inputs"] = result.numInputs;
        (*value.getAsObject())["skipped_inputs"] = result.numSkipped;
      }
      llvm::outs() << printJSON(value) << "\n";
    } else {
      printVerdict(name, verdict, bug);
      printInputs(result);
    }
    llvm::outs().flush();
    if (verdict.isInconclusive())
      return ExitStatus::Inconclusive;
    return verdict.finding && !bug ? ExitStatus::Finding : ExitStatus::Clean;
  }

  cl::list<std::string> paths{cl::Positional, cl::OneOrMore,
                              cl::sub(subCommand), cl::desc("FILE...")};
  cl::opt<bool> asJSON{"json", cl::sub(subCommand),
                       cl::desc("Print one JSON object a case")};
  cl::opt<bool> identifies{
      "identify", cl::sub(subCommand), cl::init(true),
      cl::desc("Reduce each finding to give its signature (the default)")};
  cl::opt<std::string> knownPath{
      "known", cl::sub(subCommand), cl::value_desc("file"),
      cl::desc("The signatures that do not make the exit status 1")};
  JudgeFlags flags{subCommand};
  KnownList known;
};
} // namespace

std::unique_ptr<Command> assay::createCheckCommand() {
  return std::make_unique<CheckCommand>();
}
