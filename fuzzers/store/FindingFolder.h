//===- FindingFolder.h - The files of one finding -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// People work in these folders. A finding's record has the hash of each file
// that mlir-assay wrote, and only a file that still has it may be replaced or
// deleted.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_FINDINGFOLDER_H
#define ASSAY_FUZZERS_STORE_FINDINGFOLDER_H

#include "fuzzers/store/FindingRecord.h"

namespace assay {

inline constexpr llvm::StringLiteral recordFile = "finding.json";
inline constexpr llvm::StringLiteral originalFile = "original.mlir";
inline constexpr llvm::StringLiteral reducedFile = "reduced.mlir";
inline constexpr llvm::StringLiteral reportFile = "report.md";

/// The texts of a finding's files, by name.
using FindingFiles = std::map<std::string, std::string>;

Expected<FindingRecord> readFindingRecord(StringRef folder);

/// The files that `record` names, as far as they are still there.
Expected<FindingFiles> readFindingFiles(StringRef folder,
                                        const FindingRecord &record);

/// What FindingRecord::fileHashes holds for a file with this text.
std::string hashText(StringRef text);

/// Whether `text` is just what mlir-assay wrote as the finding's file `name`.
bool isUntouched(const FindingRecord &record, const std::string &name,
                 StringRef text);

/// The files, links and empty folders below `folder`, relative to it, that
/// `record` does not name.
std::vector<std::string> listAddedFiles(StringRef folder,
                                        const FindingRecord &record);

/// The name under which `text` is kept when another takes the name `path`:
/// report.md becomes report.HASH.md.
std::string getSpareName(StringRef path, StringRef text);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_FINDINGFOLDER_H
