//===- Markup.h - Keeping text from becoming markup -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPORT_MARKUP_H
#define ASSAY_FUZZERS_REPORT_MARKUP_H

#include "support/LLVM.h"

namespace assay {

/// Replaces what XML forbids: control characters and broken UTF-8.
std::string replaceForbidden(StringRef text);

/// For the content and the quoted attributes of HTML and XML.
std::string escapeXML(StringRef text);

/// For one line or one table cell of Markdown.
std::string escapeMarkdown(StringRef text);

/// Whether `text` is a web address, and so may be the target of a link.
bool isWebLink(StringRef text);

/// Such as "12,345".
std::string formatCount(uint64_t count);

/// Such as "42 s", "3.5 min" or "2.0 h".
std::string formatDuration(double seconds);

} // namespace assay

#endif // ASSAY_FUZZERS_REPORT_MARKUP_H
