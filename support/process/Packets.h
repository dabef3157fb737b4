//===- Packets.h - Whole messages over a socket ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_PACKETS_H
#define ASSAY_SUPPORT_PROCESS_PACKETS_H

#include "support/LLVM.h"

#include "llvm/Support/Errno.h"

#include <sys/socket.h>

namespace assay {

/// A broken connection is left for the reader to notice.
inline void writePacket(int socket, StringRef text) {
  uint64_t size = text.size();
  std::string packet(reinterpret_cast<char *>(&size), sizeof(size));
  packet += text;
  for (StringRef rest = packet; !rest.empty();) {
    ssize_t sent = llvm::sys::RetryAfterSignal(-1, ::send, socket, rest.data(),
                                               rest.size(), MSG_NOSIGNAL);
    if (sent < 0)
      return;
    rest = rest.drop_front(sent);
  }
}

/// Gives nothing once the connection is closed.
inline std::optional<std::string> readPacket(int socket) {
  auto fill = [&](MutableArrayRef<char> rest) {
    while (!rest.empty()) {
      ssize_t got = llvm::sys::RetryAfterSignal(-1, ::recv, socket, rest.data(),
                                                rest.size(), 0);
      if (got <= 0)
        return false;
      rest = rest.drop_front(got);
    }
    return true;
  };
  uint64_t size = 0;
  if (!fill({reinterpret_cast<char *>(&size), sizeof(size)}))
    return std::nullopt;
  std::string text(size, '\0');
  if (!fill({text.data(), text.size()}))
    return std::nullopt;
  return text;
}

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_PACKETS_H
