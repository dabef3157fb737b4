//===- KnownList.h - The bugs that a team has already heard of ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The list is a text file:
//
//     format 1
//
//     # A comment.
//     SIGNATURE
//       note: what is wrong
//       link: where it is reported
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_KNOWNLIST_H
#define ASSAY_FUZZERS_STORE_KNOWNLIST_H

#include "triage/Triage.h"

#include <map>

namespace assay {

struct KnownBug {
  std::string note;
  std::string link;
};

class KnownList {
public:
  /// An error gives `name` and the line.
  static Expected<KnownList> parse(StringRef text, StringRef name);
  /// An empty path gives an empty list.
  static Expected<KnownList> read(StringRef path);

  /// Signatures match whole; there are no wildcards.
  const KnownBug *find(const std::string &signature) const;

private:
  std::map<std::string, KnownBug> bugs;
};

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_KNOWNLIST_H
