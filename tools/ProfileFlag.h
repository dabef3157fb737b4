//===- ProfileFlag.h - The --profile flag ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_PROFILEFLAG_H
#define ASSAY_TOOLS_PROFILEFLAG_H

#include "generators/programs/Generator.h"
#include "tools/Command.h"

namespace assay {

class ProfileFlag : public llvm::cl::opt<Profile> {
public:
  explicit ProfileFlag(llvm::cl::SubCommand &command)
      : opt("profile", llvm::cl::sub(command), llvm::cl::init(Profile::Mixed),
            llvm::cl::desc("The kind of programs (default: mixed)")) {
    for (Profile profile : allProfiles)
      getParser().addLiteralOption(getProfileName(profile), profile, "");
  }
};

} // namespace assay

#endif // ASSAY_TOOLS_PROFILEFLAG_H
