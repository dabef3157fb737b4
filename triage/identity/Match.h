//===- Match.h - Whether a finding is a listed bug ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A finding is the same bug as an entry if it fails in the same place as one of
// the entry's reproducers, has all that this one needs, and needs nothing that
// none of them has. In doubt, it is new.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_MATCH_H
#define ASSAY_TRIAGE_IDENTITY_MATCH_H

#include "triage/identity/Signature.h"

namespace assay {

struct Match {
  /// How the place differs, in words; empty if it is the same.
  std::string otherPlace;
  /// Another owner is further than another site, and that than another symptom.
  unsigned placeDistance = 0;
  /// What the nearest reproducer needs and the finding lacks.
  std::vector<std::string> missing = {};
  /// What the finding needs and no reproducer has.
  std::vector<std::string> extra = {};
  /// The signature of the nearest reproducer.
  std::string nearest = "";

  bool isSame() const {
    return placeDistance == 0 && missing.empty() && extra.empty();
  }
  std::pair<unsigned, size_t> getDistance() const {
    return {placeDistance, missing.size() + extra.size()};
  }
  /// Why it is the same bug, or what speaks against that.
  std::string describe() const;
};

/// `reproducers` must not be empty.
Match match(const Identity &finding, ArrayRef<Identity> reproducers);

/// The text of the list of upstream's bugs, as it was when this was built.
StringRef getUpstreamListText();

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_MATCH_H
