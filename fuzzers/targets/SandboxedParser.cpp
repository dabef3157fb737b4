//===- SandboxedParser.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/SandboxedParser.h"

#include "fuzzers/targets/SelfCheck.h"
#include "support/Context.h"

using namespace assay;

static constexpr double hangSeconds = 2;
static constexpr unsigned usesPerContext = 5000;

SandboxedParser::SandboxedParser(Job job)
    : context(createContext()),
      worker(
          [this, job = std::move(job)](const std::string &input) {
            ActivityScope activity(Activity::Pass);
            return job(input, *context);
          },
          hangSeconds) {}

std::optional<std::string> SandboxedParser::tryInWorker(StringRef input) {
  auto event = worker.call(input.str());
  if (event.reply)
    return event.reply;
  const WorkerDeath &death = *event.death;
  countOutcome((death.hung ? "a worker hung in " : "a worker crashed in ") +
               (death.frames.empty() ? death.cause : death.frames.front()));
  return std::nullopt;
}

MLIRContext &SandboxedParser::useContext() {
  if (++numUses % usesPerContext == 0) {
    worker.stop();
    context = createContext();
  }
  return *context;
}
