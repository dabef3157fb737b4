//===- KnownListTarget.cpp - Fuzzes the reader of known lists -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/KnownList.h"
#include "fuzzers/targets/SelfCheck.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static bool isSignature(StringRef line) {
  return !line.empty() &&
         llvm::none_of(
             ArrayRef<StringRef>{"#", "format ",
                                 "note:", "link:", "also:", "outdated:"},
             [&](StringRef start) { return line.starts_with(start); });
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  StringRef text = llvm::toStringRef(ArrayRef(data, size));
  Expected<KnownList> list = KnownList::parse(text, "input");
  if (!list) {
    std::string error = llvm::toString(list.takeError());
    StringRef place = error;
    size_t line = 0;
    expect(place.consume_front("input:") && !place.consumeInteger(10, line) &&
               line >= 1 && line <= text.count('\n') + 1,
           "this error names a line: " + error);
    countOutcome("refused");
    return 0;
  }

  text.consume_front("\xEF\xBB\xBF");
  bool hasSignature = false;
  for (StringRef rawLine : llvm::split(text, '\n')) {
    StringRef line = rawLine.trim();
    if (line.consume_front("also:") || isSignature(line))
      expect(list->find(line.trim()), "this signature is known: " + line);
    hasSignature |= isSignature(rawLine.trim());
  }
  expect(hasSignature || list->getBugs().empty(), "nothing else is an entry");
  countOutcome(hasSignature ? "signatures" : "no signature");
  return 0;
}
