//===- CorpusCase.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/CorpusCase.h"

#include "oracles/outcome/FindingKind.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseReader.h"
#include "support/case/Schedule.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace assay;

static constexpr unsigned corpusFormat = 1;

static constexpr std::pair<llvm::StringLiteral, std::string CorpusHeader::*>
    keys[] = {{"corpus format", &CorpusHeader::format},
              {"passes", &CorpusHeader::passes},
              {"expected", &CorpusHeader::expected},
              {"status", &CorpusHeader::status},
              {"pass", &CorpusHeader::pass},
              {"kind", &CorpusHeader::kind},
              {"actual", &CorpusHeader::actual},
              {"signature", &CorpusHeader::signature},
              {"contested", &CorpusHeader::contested},
              {"intermittent", &CorpusHeader::intermittent},
              {"variant of", &CorpusHeader::variantOf},
              {"wrong on", &CorpusHeader::wrongOn},
              {"why", &CorpusHeader::why},
              {"report", &CorpusHeader::report},
              {"on main", &CorpusHeader::onMain},
              {"found by", &CorpusHeader::foundBy}};

static std::string *findField(CorpusHeader &header, StringRef line) {
  if (!line.consume_front("//") || !line.contains(':'))
    return nullptr;
  for (auto [key, member] : keys)
    if (line.split(':').first.trim() == key)
      return &(header.*member);
  return nullptr;
}

Expected<CorpusCase> CorpusCase::read(StringRef path) {
  Expected<std::string> contents = readFile(path);
  if (!contents)
    return contents.takeError();
  std::string text = normalizeText(*contents);
  CorpusCase result{path.str()};
  StringRef rest = text;
  // Other comments among the opening ones belong to the body.
  while (rest.starts_with("//")) {
    StringRef line;
    std::tie(line, rest) = rest.split('\n');
    if (std::string *field = findField(result.header, line)) {
      *field +=
          (field->empty() ? "" : " ") + line.split(':').second.trim().str();
      ++result.firstBodyLine;
    } else {
      result.body += line.str() + "\n";
    }
  }
  result.body += rest;

  unsigned format = 0;
  StringRef formatText = result.header.format;
  if (!formatText.empty() &&
      (formatText.getAsInteger(10, format) || format > corpusFormat))
    return makeError("'" + path + "' has corpus format " + formatText +
                     ", but this mlir-assay reads formats up to " +
                     Twine(corpusFormat));
  return result;
}

Error CorpusCase::write() const {
  CorpusHeader current = header;
  current.format = std::to_string(corpusFormat);
  std::string text;
  for (auto [key, member] : keys) {
    SmallVector<StringRef> lines;
    llvm::SplitString(current.*member, lines, "\r\n");
    if (!lines.empty())
      text += ("// " + key + ": " + llvm::join(lines, " ") + "\n").str();
  }
  return writeFile(path, text + body);
}

Error CorpusCase::verify() const {
  auto fail = [&](const Twine &problem) {
    return makeError("'" + path + "' " + problem);
  };
  if (header.format.empty())
    return fail("has no corpus header; 'mlir-assay adopt' writes one");
  if (!header.isKnown() && header.status != "fixed")
    return fail("must have the status 'known' or 'fixed', not '" +
                header.status + "'");
  if (!header.kind.empty() && !parseKindName(header.kind))
    return fail("has the unknown kind '" + header.kind + "'");
  if (!header.variantOf.empty() && !llvm::sys::fs::exists(getMainPath()))
    return fail("is a variant of '" + getMainPath() +
                "', which does not exist");
  return Error::success();
}

Expected<Case> CorpusCase::parse(MLIRContext &context) const {
  if (header.passes.empty())
    return readCase(path, context, std::nullopt);
  Expected<Pipeline> pipeline = parsePipeline(header.passes);
  if (!pipeline)
    return makeError(path + ": " + llvm::toString(pipeline.takeError()));
  Expected<Case> testCase =
      parseCase(std::string(firstBodyLine - 1, '\n') + body, path, context);
  if (!testCase)
    return testCase.takeError();
  if (testCase->hasReproducer && toStockSteps(testCase->pipeline) != *pipeline)
    return makeError("'" + path +
                     "' has one pipeline in its header and another in its "
                     "mlir_reproducer resource");
  if (!testCase->hasReproducer)
    if (Error error = replacePipeline(*testCase, std::move(*pipeline)))
      return error;
  return testCase;
}

void CorpusCase::setResources(const Case &testCase) {
  header.passes = printPipeline(toStockSteps(testCase.pipeline));
  // The author's names and comments stay.
  auto findResources = [](StringRef text) { return text.rfind("\n{-#"); };
  std::string printed = printCase(testCase);
  if (StringRef(body).starts_with("ML\xEFR"))
    body = printed;
  body = StringRef(body).substr(0, findResources(body)).rtrim().str() + "\n" +
         StringRef(printed).substr(findResources(printed)).rtrim().str() + "\n";
}

StringRef CorpusCase::getName() const { return llvm::sys::path::stem(path); }

std::string CorpusCase::getMainPath() const {
  llvm::SmallString<128> main = llvm::sys::path::parent_path(path);
  llvm::sys::path::append(main, header.variantOf + ".mlir");
  return main.str().str();
}

Expected<std::vector<CorpusCase>> assay::readCorpus(StringRef path) {
  std::vector<std::string> files;
  if (!llvm::sys::fs::is_directory(path))
    files.push_back(path.str());
  else if (Error error = findCaseFiles(path, files))
    return error;

  std::vector<CorpusCase> cases;
  Error errors = Error::success();
  for (StringRef file : files) {
    Expected<CorpusCase> entry = CorpusCase::read(file);
    if (Error error = entry ? entry->verify() : entry.takeError())
      errors = llvm::joinErrors(std::move(errors), std::move(error));
    else
      cases.push_back(std::move(*entry));
  }
  if (errors)
    return errors;
  return cases;
}
