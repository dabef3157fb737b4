//===- SharedValue.h - Memory that outlives a worker ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_SHAREDVALUE_H
#define ASSAY_SUPPORT_PROCESS_SHAREDVALUE_H

#include "llvm/Support/ErrorHandling.h"

#include <sys/mman.h>

#include <new>

namespace assay {

/// A plain value that forks share with the process that made it.
template <typename T>
class SharedValue {
public:
  SharedValue() {
    void *memory = mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
      llvm::report_bad_alloc_error("cannot map shared memory");
    value = new (memory) T();
  }
  ~SharedValue() { munmap(value, sizeof(T)); }
  SharedValue(const SharedValue &) = delete;
  SharedValue &operator=(const SharedValue &) = delete;

  T &operator*() const { return *value; }
  T *operator->() const { return value; }

private:
  T *value;
};

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_SHAREDVALUE_H
