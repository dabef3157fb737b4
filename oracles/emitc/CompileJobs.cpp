//===- CompileJobs.cpp - Compiles and runs many cases at once -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The program runs its cases in turn from the one that its argument names, and
// prints a line for each event: a letter, and a number in hexadecimal. When a
// case kills it, it is started again at the next one.
//
//===----------------------------------------------------------------------===//

#include "oracles/emitc/CompileJobs.h"

#include "oracles/emitc/EmitCBackend.h"
#include "oracles/lowering/Rejection.h"
#include "oracles/lowering/StackLimit.h"
#include "oracles/outcome/Comparison.h"
#include "support/Choices.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <csignal>

using namespace assay;
using namespace assay::c;

static constexpr llvm::StringLiteral prelude = R"(
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/types.h>
#include <unistd.h>
#ifdef __cplusplus
#include <cstdlib>
#include <cstring>
extern "C"
#endif
const char *__asan_default_options(void) {
  return "symbolize=0:detect_leaks=0:detect_stack_use_after_return=1";
}

static uint64_t assay_buffers, assay_budget, assay_allowed;

static void assay_hang(int signal) { _exit(write(2, "assay: hang", 11) > 0); }
static void assay_event(char letter, uint64_t bits) {
  if (assay_budget-- == 0)
    assay_hang(0);
  printf("%c%llx\n", letter, (unsigned long long)bits);
}
static void assay_real(char letter, double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  assay_event(letter, bits);
}
void assay_signed(int64_t value) { assay_event('s', (uint64_t)value); }
void assay_unsigned(uint64_t value) { assay_event('u', value); }
void assay_float(float value) { assay_real('f', value); }
void assay_double(double value) { assay_real('d', value); }
void assay_open(void) { assay_event('(', 0); }
void assay_close(void) { assay_event(')', 0); }
void assay_call(const char *name) { printf("C%s\n", name); }
void assay_return(void) { assay_event('R', 0); }

/* The sanitizer's time for a large buffer is not the program's. */
static void assay_allow(size_t size) {
  struct itimerval timer;
  if (size < 4096 || assay_allowed > (uint64_t)4 << 30)
    return;
  assay_allowed += size;
  getitimer(ITIMER_PROF, &timer);
  uint64_t micros = timer.it_value.tv_usec + 100 + size / 256;
  timer.it_value.tv_sec += micros / 1000000;
  timer.it_value.tv_usec = micros % 1000000;
  setitimer(ITIMER_PROF, &timer, 0);
}
void *assay_alloc(size_t alignment, size_t size) {
  void *buffer = 0;
  ++assay_buffers;
  assay_allow(size);
  return posix_memalign(&buffer, alignment < 16 ? 16 : alignment, size) ? 0 : buffer;
}
void assay_free(void *buffer) {
  assay_buffers -= buffer != 0;
  free(buffer);
}
#define malloc(size) assay_alloc(0, size)
#define aligned_alloc(alignment, size) assay_alloc(alignment, size)
#define free(buffer) assay_free(buffer)

static void assay_run(void (*start)(void), long millis, uint64_t budget) {
  struct itimerval timer = {{0, 0}, {millis / 1000, millis % 1000 * 1000}};
  assay_buffers = assay_allowed = 0;
  assay_budget = budget;
  assay_event('B', 0);
  fflush(stdout);
  signal(SIGPROF, assay_hang);
  setitimer(ITIMER_PROF, &timer, 0);
  start();
  assay_event('E', assay_buffers);
}
)";

/// How the compiler's and the sanitizers' messages name a unit.
static std::string getFileName(const Unit &unit) {
  return llvm::formatv("assay-case-{0}.c", unit.number);
}

static std::string getPrefix(const Unit &unit) {
  return llvm::formatv("assay{0}_", unit.number);
}

static std::string replaceAll(StringRef text, StringRef from, StringRef to) {
  return llvm::join(llvm::split(text, from), to);
}

/// When a unit counts as hung. It has no runtime to start, and reduction meets
/// many endless loops, so it gets less of a head start than machine code does.
static long getMilliseconds(const Unit &unit) {
  constexpr double headStart = 0.05;
  double forWork = getCpuBudget(*unit.source) - getCpuBudget(Outcome());
  return long(1000 * (headStart + forWork));
}

static std::string assemble(ArrayRef<Unit> units) {
  std::string text;
  llvm::raw_string_ostream os(text);
  if (llvm::any_of(units, std::mem_fn(&Unit::needsCpp)))
    os << "#include <tuple>\n";
  os << prelude;
  for (const Unit &unit : units)
    os << "#line 1 \"" << getFileName(unit) << "\"\n"
       << replaceAll(unit.text, unitPrefix, getPrefix(unit));
  os << "#line 1 \"assay-main.c\"\n"
        "int main(int argc, char **argv) {\n"
        "  int first = atoi(argv[1]);\n";
  for (auto [index, unit] : llvm::enumerate(units))
    os << llvm::formatv("  if (first <= {0}) assay_run({1}start, {2}, "
                        "{3});\n",
                        index, getPrefix(unit), getMilliseconds(unit),
                        getObservationBudget(*unit.source));
  os << "  return 0;\n}\n";
  return text;
}

/// Finds "FILE:LINE:COLUMN: <marker>MESSAGE" for the unit, and returns the
/// message with the statement that it is about.
static std::optional<std::string>
findDiagnostic(StringRef errors, const Unit &unit, StringRef marker) {
  std::string prefix = getFileName(unit) + ":";
  for (StringRef line : llvm::split(errors, '\n')) {
    size_t number = 0;
    if (!line.consume_front(prefix) || line.consumeInteger(10, number) ||
        !line.contains(marker))
      continue;
    StringRef rest = unit.text;
    for (size_t skipped = 1; skipped < number; ++skipped)
      rest = rest.split('\n').second;
    // A guess at another name would give one bug many signatures.
    StringRef complaint =
        line.split(marker).second.split("; did you mean").first;
    std::string message = (complaint + ", in `" +
                           rest.split('\n').first.trim().take_front(200) + "`")
                              .str();
    // The message must not depend on the unit's place in a batch.
    return replaceAll(replaceAll(message, getPrefix(unit), "f"), unitPrefix,
                      "f");
  }
  return std::nullopt;
}

static bool hasSyntaxError(StringRef errors, const Unit &unit) {
  return findDiagnostic(errors, unit, "error: expected") ||
         findDiagnostic(errors, unit, "error: extraneous") ||
         findDiagnostic(errors, unit, "error: missing terminating");
}

static Fault explainDeath(const ProcessResult &run, const Unit &unit) {
  StringRef errors = run.errors;
  if (errors.contains("assay: hang"))
    return {FindingKind::RuntimeHang,
            "the C program runs far longer than its source"};
  if (auto message = findDiagnostic(errors, unit, "runtime error: "))
    return {StringRef(*message).contains("out of bounds")
                ? FindingKind::OutOfBounds
                : FindingKind::UndefinedBehavior,
            "in C, " + *message};

  StringRef report = errors.split("SUMMARY: AddressSanitizer: ").second;
  StringRef name = report.take_until(llvm::isSpace);
  if (name.empty())
    return {FindingKind::RuntimeCrash, "the C program dies: " + run.cause};
  return {llvm::StringSwitch<FindingKind>(name)
              .StartsWith("heap-use-after", FindingKind::UseAfterFree)
              .StartsWith("stack-use-after", FindingKind::UseAfterFree)
              .Case("double-free", FindingKind::DoubleFree)
              .Case("bad-free", FindingKind::InvalidFree)
              .EndsWith("-buffer-overflow", FindingKind::OutOfBounds)
              .EndsWith("-buffer-underflow", FindingKind::OutOfBounds)
              .EndsWith("-param-overlap", FindingKind::UndefinedBehavior)
              .Default(FindingKind::RuntimeCrash),
          ("in C, AddressSanitizer reports " + name).str()};
}

static std::optional<Observation> parseObservation(char letter, uint64_t bits) {
  switch (letter) {
  case 's':
    return Observation::ofSigned(int64_t(bits));
  case 'u':
    return Observation::ofUnsigned(bits);
  case 'f':
    return Observation::ofFloat(llvm::bit_cast<double>(bits),
                                std::numeric_limits<float>::digits);
  case 'd':
    return Observation::ofFloat(llvm::bit_cast<double>(bits),
                                std::numeric_limits<double>::digits);
  case '(':
    return Observation{Observation::Kind::Open};
  case ')':
    return Observation{Observation::Kind::Close};
  default:
    return std::nullopt;
  }
}

/// Reads the events of one case, and tells whether they reach its end.
static bool readEvents(StringRef &output, Outcome &outcome) {
  Observations &seen = outcome.observations;
  std::vector<Observation> *target = &seen.values;
  while (!output.empty()) {
    StringRef line;
    std::tie(line, output) = output.split('\n');
    if (line.empty())
      continue;
    uint64_t bits = 0;
    (void)line.drop_front().getAsInteger(16, bits);
    if (auto observation = parseObservation(line.front(), bits)) {
      target->push_back(*observation);
    } else if (line.front() == 'C') {
      seen.calls.push_back({llvm::fromHex(line.drop_front())});
      target = &seen.calls.back().arguments;
    } else if (line.front() == 'R') {
      target = &seen.values;
    } else if (line.front() == 'E') {
      if (bits != 0)
        outcome.leak = {FindingKind::Leak,
                        llvm::formatv("{0} heap buffer{1} never freed", bits,
                                      bits == 1 ? "" : "s")};
      return true;
    }
  }
  return false;
}

static std::string summarize(const ProcessResult &result) {
  for (StringRef line : llvm::split(result.errors, '\n'))
    if (line.contains_insensitive("error") || line.contains("cannot"))
      return line.str();
  return result.cause + ": " + StringRef(result.errors).split('\n').first.str();
}

namespace {
class BatchRunner {
public:
  BatchRunner(const Compiler &compiler, const Scratch &scratch,
              MutableArrayRef<Outcome> outcomes)
      : compiler(compiler), scratch(scratch), outcomes(outcomes),
        program(scratch.getPath("batch")) {}

  void compileAndRun(std::vector<Unit> units);

private:
  StringRef getLanguageName() const {
    return compiler.getLanguage() == Language::C ? "C" : "C++";
  }
  void run(ArrayRef<Unit> units);
  void refuse(ArrayRef<Unit> units, const Twine &reason) {
    for (const Unit &unit : units)
      outcomes[unit.number] = Outcome::unsupported(reason);
  }
  void reject(const Unit &unit, const Twine &error) {
    outcomes[unit.number] = getRejection(Circumstance::RejectedByCompiler,
                                         rejectedByCompiler + " as " +
                                             getLanguageName() + ": " + error);
  }

  const Compiler &compiler;
  const Scratch &scratch;
  MutableArrayRef<Outcome> outcomes;
  std::string program;
};
} // namespace

void BatchRunner::run(ArrayRef<Unit> units) {
  for (size_t next = 0; next < units.size();) {
    ProcessResult result = runInCLocale({program, std::to_string(next)});
    StringRef output = result.output;
    if (!output.starts_with("B"))
      return refuse(units.drop_front(next),
                    "a sanitized program cannot start: " + summarize(result));
    while (next < units.size() && output.starts_with("B")) {
      const Unit &unit = units[next++];
      Outcome &outcome = outcomes[unit.number];
      if (readEvents(output, outcome))
        continue;
      outcome.status = Outcome::Status::Faulted;
      outcome.fault = explainDeath(result, unit);
      if (result.exitCode == 128 + SIGSEGV ||
          StringRef(result.errors).contains("AddressSanitizer: stack-overflow"))
        outcome = judgeStackOverflow(*unit.source, outcome.fault->message);
    }
  }
}

void BatchRunner::compileAndRun(std::vector<Unit> units) {
  if (units.empty())
    return;
  ProcessResult result = compiler.compile(assemble(units), program, scratch);
  if (result.succeeded())
    return run(units);

  // After a syntax error the compiler may blame innocent units, so those get a
  // batch of their own.
  std::vector<Unit> suspects, others;
  bool hasCulprit = false, isDerailed = false;
  for (Unit &unit : units) {
    auto error = findDiagnostic(result.errors, unit, "error: ");
    if (!error || isDerailed) {
      (error ? suspects : others).push_back(std::move(unit));
      continue;
    }
    reject(unit, *error);
    hasCulprit = true;
    isDerailed = hasSyntaxError(result.errors, unit);
  }
  if (!hasCulprit) {
    ProcessResult empty = compiler.compile(assemble({}), program, scratch);
    if (!empty.succeeded())
      return refuse(others,
                    "the " + getLanguageName() +
                        " compiler does not work, or lacks the sanitizers: " +
                        summarize(empty));
    if (others.size() == 1) {
      // The error may lie in a macro or a template that the unit uses. Else it
      // is the linker's, or the compiler's own.
      if (StringRef(result.errors).contains(getFileName(others.front())))
        return reject(others.front(),
                      StringRef(summarize(result)).split("error: ").second);
      return refuse(others, "the " + getLanguageName() +
                                " compiler fails: " + summarize(result));
    }
    suspects.assign(others.begin() + ptrdiff_t(others.size() / 2),
                    others.end());
    others.resize(others.size() / 2);
  }
  compileAndRun(std::move(others));
  compileAndRun(std::move(suspects));
}

static void runUnits(std::vector<Unit> units, Mode mode,
                     MutableArrayRef<Outcome> outcomes) {
  if (units.empty())
    return;
  auto refuse = [&](Error error) {
    std::string reason = llvm::toString(std::move(error));
    for (const Unit &unit : units)
      outcomes[unit.number] = Outcome::unsupported(reason);
  };
  Expected<Compiler> compiler = Compiler::find(mode);
  if (!compiler)
    return refuse(compiler.takeError());
  Expected<std::unique_ptr<Scratch>> scratch = Scratch::create();
  if (!scratch)
    return refuse(scratch.takeError());
  BatchRunner(*compiler, **scratch, outcomes).compileAndRun(std::move(units));
}

void Batch::add(ModuleOp module, const RunSettings &settings,
                const Outcome &source) {
  Unit unit;
  unit.number = outcomes.size();
  unit.source = &source;
  std::optional<Outcome> failure = translate(module, settings, unit);
  outcomes.push_back(failure.value_or(Outcome()));
  if (!failure)
    units.push_back(std::move(unit));
}

/// Runs those units whose outcome is not known yet.
static void runNewUnits(ArrayRef<Unit> units, Mode mode,
                        MutableArrayRef<Outcome> outcomes,
                        KnownOutcomes &known) {
  auto hash = [&](const Unit &unit) {
    return mixSeeds(llvm::xxh3_64bits(unit.text), uint64_t(mode.language));
  };
  std::vector<Unit> fresh;
  for (const Unit &unit : units) {
    outcomes[unit.number] = {};
    if (known.try_emplace(hash(unit)).second)
      fresh.push_back(unit);
  }
  runUnits(fresh, mode, outcomes);
  for (const Unit &unit : fresh)
    known[hash(unit)] = outcomes[unit.number];
  for (const Unit &unit : units)
    outcomes[unit.number] = known[hash(unit)];
}

std::vector<Outcome> Batch::run(KnownOutcomes &known) {
  constexpr size_t maxKnown = 2048;
  if (known.size() > maxKnown)
    known.clear();
  std::vector<Unit> portable, cppOnly;
  for (Unit &unit : units)
    (unit.needsCpp ? cppOnly : portable).push_back(std::move(unit));
  runNewUnits(cppOnly, {Language::Cpp}, outcomes, known);
  runNewUnits(portable, {Language::C}, outcomes, known);

  llvm::erase_if(portable, [&](const Unit &unit) {
    const Outcome &outcome = outcomes[unit.number];
    return outcome.status != Outcome::Status::Finished ||
           findDifference(unit.source->observations, outcome.observations);
  });
  // The sanitizers have seen this very text run, and they double the cost.
  runNewUnits(portable, {Language::Cpp, /*sanitizes=*/false}, outcomes, known);
  for (const Unit &unit : portable)
    outcomes[unit.number].followsRightRun = true;
  return std::move(outcomes);
}
