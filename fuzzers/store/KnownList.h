//===- KnownList.h - The bugs that are not news ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The list is a text file:
//
//     format 2
//     # A comment.
//     SIGNATURE
//       also: SIGNATURE OF ANOTHER REPRODUCER
//       note: what is wrong
//       link: where it is reported
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_KNOWNLIST_H
#define ASSAY_FUZZERS_STORE_KNOWNLIST_H

#include "triage/identity/Signature.h"

namespace assay {

/// What --known takes for the list of upstream's bugs that is built in.
inline constexpr llvm::StringLiteral upstreamListName = "upstream";

struct KnownBug {
  std::string note;
  std::string link;
  /// The name of the bug, whichever of its reproducers a finding is like.
  std::string signature;
  /// That signature, and those that follow it with `also:`.
  std::vector<Identity> reproducers;
  /// An earlier version wrote the signature, so it may no longer match.
  bool isOutdated = false;
};

class KnownList {
public:
  static constexpr unsigned format = 2;

  /// An error gives `name` and the line.
  static Expected<KnownList> parse(StringRef text, StringRef name);
  /// An empty path gives an empty list. Warns of outdated entries.
  static Expected<KnownList> read(StringRef path);
  static const KnownList &getUpstream();

  /// The entry that shows a finding with this signature to be the same bug.
  const KnownBug *find(StringRef signature) const;

  /// One line on which entry a finding is known as and why, or else on how it
  /// differs from the nearest. Empty for an empty list.
  std::string explain(StringRef signature) const;

  ArrayRef<KnownBug> getBugs() const { return bugs; }

private:
  std::vector<KnownBug> bugs;
  /// The place in `bugs` of each signature that is written out.
  llvm::StringMap<size_t> positions;
};

/// For a report: what the user's list, or else upstream's, has on a finding.
std::string describeListing(const KnownList &known, StringRef signature);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_KNOWNLIST_H
