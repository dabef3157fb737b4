//===- KnownList.cpp - The bugs that are not news -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/KnownList.h"

#include "support/Files.h"
#include "triage/identity/Match.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace assay;

static constexpr llvm::StringLiteral upgradeStep =
    "'mlir-assay migrate LIST FOLDER...' renews them from the corpora or "
    "campaigns that hold their cases";

Expected<KnownList> KnownList::parse(StringRef text, StringRef name) {
  text.consume_front("\xEF\xBB\xBF");
  KnownList list;
  std::optional<size_t> current;
  unsigned number = 0, ownFormat = format;
  auto addReproducer = [&](StringRef signature) {
    list.positions.try_emplace(signature, *current);
    list.bugs[*current].reproducers.push_back(Identity::parse(signature));
  };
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
    auto [key, value] = line.split(':');
    if (line.consume_front("format ")) {
      if (line.trim().getAsInteger(10, ownFormat))
        return fail("the format must be a number");
      if (ownFormat > format)
        return fail("this list has format " + Twine(ownFormat) +
                    ", but this mlir-assay reads formats up to " +
                    Twine(format));
    } else if (key != line &&
               llvm::is_contained({"note", "link", "also", "outdated"}, key)) {
      if (!current)
        return fail("'" + key + ":' must follow its signature");
      KnownBug &bug = list.bugs[*current];
      std::string &field = key == "note" ? bug.note : bug.link;
      if (key == "also")
        addReproducer(value.trim());
      else if (key == "outdated")
        bug.isOutdated = true;
      else
        field += (field.empty() ? "" : " ") + value.trim().str();
    } else if (line.count('/') >= 2) {
      current = list.bugs.size();
      list.bugs.push_back({"", "", line.str(), {}, ownFormat < format});
      addReproducer(line);
    } else {
      return fail("expected a signature, 'note:' or 'link:', not '" + line +
                  "'");
    }
  }
  return list;
}

const KnownList &KnownList::getUpstream() {
  static const KnownList list =
      llvm::cantFail(parse(getUpstreamListText(), upstreamListName));
  return list;
}

static void warnOfOutdated(const KnownList &list, StringRef path) {
  constexpr size_t maxNamed = 20;
  SmallVector<StringRef> names;
  for (const KnownBug &bug : list.getBugs())
    if (bug.isOutdated && !KnownList::getUpstream().find(bug.signature))
      names.push_back(bug.signature);
  if (names.empty())
    return;
  raw_ostream &os = llvm::WithColor::warning();
  os << "these entries of '" << path
     << "' have signatures of format 1, which may no longer match; "
     << upgradeStep << ":\n";
  for (StringRef name : ArrayRef(names).take_front(maxNamed))
    os << "  " << name << "\n";
  if (names.size() > maxNamed)
    os << "  and " << names.size() - maxNamed << " more\n";
}

Expected<KnownList> KnownList::read(StringRef path) {
  if (path.empty())
    return KnownList();
  if (path == upstreamListName && !llvm::sys::fs::is_regular_file(path))
    return getUpstream();
  Expected<std::string> text = readFile(path);
  Expected<KnownList> list = text ? parse(*text, path) : text.takeError();
  if (list)
    warnOfOutdated(*list, path);
  return list;
}

const KnownBug *KnownList::find(StringRef signature) const {
  if (auto found = positions.find(signature); found != positions.end())
    return &bugs[found->second];
  Identity identity = Identity::parse(signature);
  auto bug = llvm::find_if(bugs, [&](const KnownBug &bug) {
    return match(identity, bug.reproducers).isSame();
  });
  return bug == bugs.end() ? nullptr : &*bug;
}

std::string KnownList::explain(StringRef signature) const {
  Identity identity = Identity::parse(signature);
  if (const KnownBug *bug = find(signature))
    return "known as " + bug->signature + ": " +
           match(identity, bug->reproducers).describe();
  if (bugs.empty())
    return "";
  const KnownBug &nearest =
      *llvm::min_element(bugs, [&](const KnownBug &a, const KnownBug &b) {
        return match(identity, a.reproducers).getDistance() <
               match(identity, b.reproducers).getDistance();
      });
  std::string text = "new; the nearest entry is " + nearest.signature +
                     ", but " + match(identity, nearest.reproducers).describe();
  if (nearest.isOutdated)
    text += ("; signatures of format 1 may no longer match, and " + upgradeStep)
                .str();
  return text;
}

std::string assay::describeListing(const KnownList &known,
                                   StringRef signature) {
  for (const KnownList *list : {&known, &KnownList::getUpstream()})
    if (const KnownBug *bug = list->find(signature))
      return (list == &known ? "In your list: " : "In mlir-assay's list: ") +
             (bug->note.empty() ? bug->signature : bug->note) +
             (bug->link.empty() ? " No public report is recorded."
                                : " Reported as " + bug->link);
  return "";
}
