//===- KillAtRename.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Preloaded, kills a process just before its Nth rename, for N in the variable
// KILL_AT_RENAME. That reaches the moments between two writes.
//
//===----------------------------------------------------------------------===//

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <fcntl.h>

extern "C" int rename(const char *from, const char *to) noexcept {
  static long count = 0;
  const char *limit = getenv("KILL_AT_RENAME");
  if (limit && ++count == strtol(limit, nullptr, 10))
    raise(SIGKILL);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
