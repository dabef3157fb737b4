//===- KnownList.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/KnownList.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static constexpr unsigned knownListFormat = 1;

Expected<KnownList> KnownList::parse(StringRef text, StringRef name) {
  text.consume_front("\xEF\xBB\xBF");
  KnownList list;
  KnownBug *current = nullptr;
  unsigned number = 0;
  for (StringRef rawLine : llvm::split(text, '\n')) {
    ++number;
    auto fail = [&](const Twine &problem) {
      return makeError(name + ":" + Twine(number) + ": " + problem);
    };
    StringRef line = rawLine.trim();
    if (line.empty() || line.starts_with("#"))
      continue;
    if (line.contains('\0'))
      return fail("this is not UTF-8 text");

    if (line.consume_front("format ")) {
      unsigned format = 0;
      if (line.trim().getAsInteger(10, format))
        return fail("the format must be a number");
      if (format > knownListFormat)
        return fail("this list has format " + Twine(format) +
                    ", but this mlir-assay reads formats up to " +
                    Twine(knownListFormat));
    } else if (line.starts_with("note:") || line.starts_with("link:")) {
      if (!current)
        return fail("a note or a link must follow its signature");
      std::string &field = line[0] == 'n' ? current->note : current->link;
      field += (field.empty() ? "" : " ") + line.split(':').second.trim().str();
    } else if (line.count('/') >= 2) {
      current = &list.bugs[line.str()];
    } else {
      return fail("expected a signature, 'note:' or 'link:', not '" + line +
                  "'");
    }
  }
  return list;
}

Expected<KnownList> KnownList::read(StringRef path) {
  if (path.empty())
    return KnownList();
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  return parse(*text, path);
}

const KnownBug *KnownList::find(const std::string &signature) const {
  auto found = bugs.find(signature);
  return found == bugs.end() ? nullptr : &found->second;
}
