//===- Frames.cpp - The compiler's functions on a stack -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/confirm/Frames.h"

#include "triage/confirm/ArchiveSymbols.h"

#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <dlfcn.h>
#include <link.h>

using namespace assay;
namespace path = llvm::sys::path;

std::string assay::dropBracketed(StringRef text, char open, char close) {
  std::string result;
  unsigned depth = 0;
  for (char c : text) {
    depth += c == open;
    if (depth == 0)
      result += c;
    depth -= c == close && depth > 0;
  }
  return result;
}

/// A lambda is often inlined into the template that calls it, whose arguments
/// then name the function that it is written in.
static StringRef findOwnerOfLambda(StringRef name) {
  size_t end = std::min(name.find("::$_"), name.find("::'lambda"));
  if (end == StringRef::npos)
    return "";
  name = name.take_front(end);
  // Qualifiers may follow its parameters.
  name = name.take_front(name.rfind(')') + 1);
  size_t start = name.size();
  for (int depth = 0; start > 0; --start) {
    char c = name[start - 1];
    depth += (c == ')' || c == '>') - (c == '(' || c == '<');
    if (depth < 0 || (depth == 0 && c == ' '))
      break;
  }
  return name.drop_front(start);
}

/// Keeps the scopes and the name, but no parameters or template arguments.
static std::string nameFunction(const std::string &symbol) {
  llvm::ItaniumPartialDemangler demangler;
  if (demangler.partialDemangle(symbol.c_str()))
    return symbol;
  std::unique_ptr<char, decltype(&free)> demangled(
      demangler.getFunctionName(nullptr, nullptr), free);
  std::string name = demangled ? demangled.get() : symbol;
  constexpr StringRef anonymous = "(anonymous namespace)::";
  for (size_t at; (at = name.find(anonymous)) != std::string::npos;)
    name.erase(at, anonymous.size());
  if (StringRef owner = findOwnerOfLambda(name); !owner.empty())
    name = dropBracketed(owner, '(', ')');
  return dropBracketed(name, '<', '>');
}

namespace {
/// The symbols of one loaded library, or of the program.
class Library {
public:
  explicit Library(StringRef file) : file(file) {
    auto opened = llvm::expectedToOptional(llvm::object::createBinary(file));
    if (!opened)
      return;
    binary = std::move(*opened);
    auto *elf = dyn_cast<llvm::object::ELFObjectFileBase>(binary.getBinary());
    hasSymbols = elf && !elf->symbols().empty();
    if (elf && !hasSymbols && path::filename(file).starts_with("libMLIR"))
      archives.emplace(*elf, ASSAY_LLVM_LIBRARIES);
  }

  /// The archives are slow to search, and add nothing to an exported name.
  CodePlace locate(uint64_t offset, bool isExported) {
    if (archives && !isExported)
      return {nameFunction(archives->find(offset).str())};
    return hasSymbols ? symbolize(offset) : CodePlace();
  }

private:
  /// Gives the function that the compiler has emitted, and not one that it has
  /// inlined there, so that debug information changes no signature.
  CodePlace symbolize(uint64_t offset) {
    if (!symbolizer) {
      llvm::symbolize::LLVMSymbolizer::Options options;
      options.Demangle = false;
      symbolizer.emplace(options);
    }
    auto inlined = llvm::expectedToOptional(symbolizer->symbolizeInlinedCode(
        file, llvm::object::SectionedAddress{offset}));
    if (!inlined || inlined->getNumberOfFrames() == 0)
      return {};
    const llvm::DILineInfo &info =
        inlined->getFrame(inlined->getNumberOfFrames() - 1);
    if (info.FunctionName == llvm::DILineInfo::BadString)
      return {};
    return {
        nameFunction(info.FunctionName),
        info.Line == 0
            ? ""
            : (path::filename(info.FileName) + ":" + Twine(info.Line)).str()};
  }

  std::string file;
  llvm::object::OwningBinary<llvm::object::Binary> binary;
  bool hasSymbols = false;
  std::optional<ArchiveSymbols> archives;
  std::optional<llvm::symbolize::LLVMSymbolizer> symbolizer;
};
} // namespace

static CodePlace locateIn(const link_map &loaded, uint64_t offset,
                          bool isExported = false) {
  static std::map<std::string, Library> libraries;
  std::string file = *loaded.l_name ? loaded.l_name : "/proc/self/exe";
  return libraries.try_emplace(file, file)
      .first->second.locate(offset, isExported);
}

static const link_map *getLoadedObjects() {
  link_map *first = nullptr;
  dlinfo(dlopen(nullptr, RTLD_LAZY), RTLD_DI_LINKMAP, &first);
  return first;
}

CodePlace assay::locateCode(const void *address) {
  // dladdr scans all the symbols of libMLIR, which takes a millisecond.
  static llvm::DenseMap<const void *, CodePlace> cache;
  auto [entry, isNew] = cache.try_emplace(address);
  Dl_info info;
  link_map *loaded = nullptr;
  if (isNew && dladdr1(address, &info, reinterpret_cast<void **>(&loaded),
                       RTLD_DL_LINKMAP)) {
    entry->second = locateIn(*loaded, uintptr_t(address) - loaded->l_addr,
                             /*isExported=*/info.dli_sname);
    if (entry->second.function.empty() && info.dli_sname)
      entry->second = {nameFunction(info.dli_sname)};
  }
  return entry->second;
}

std::string assay::resolveFrame(StringRef frame) {
  auto [library, digits] = frame.rsplit("+0x");
  uint64_t offset = 0;
  if (digits.getAsInteger(16, offset))
    return frame.str();
  for (const link_map *loaded = getLoadedObjects(); loaded;
       loaded = loaded->l_next) {
    StringRef name = *loaded->l_name ? loaded->l_name : program_invocation_name;
    if (path::filename(name) == library)
      if (CodePlace place = locateIn(*loaded, offset); !place.function.empty())
        return place.function;
  }
  return frame.str();
}

bool assay::isOwnFrame(StringRef frame) {
  return frame.starts_with("assay::") ||
         frame.rsplit("+0x").first == path::filename(program_invocation_name);
}

FrameRole assay::getFrameRole(StringRef function) {
  static const llvm::Regex driver(
      "PatternApplicator|PatternRewriteDriver|^mlir::(apply|walkAndApply)|"
      "Operation(Converter|Legalizer|Folder)|OpToOpPassAdaptor|"
      "^mlir::PassManager|^assay::(findVerifierError|PatternWatcher)");
  static const llvm::Regex library(
      "^$|\\+0x|^(llvm|std|mlir::detail|mlir::impl|mlir::OpTrait)::|::make[A-Z]"
      "|"
      "Visitor(Base)?::(visit|walk)|"
      "(Type|Attr|Range|Builder|Rewriter|RewriterImpl|Impl::Model)::|"
      "(Op|OpAdaptor|OpGenericAdaptor)::(get|set|create|build)|^mlir::[a-zA-Z]*"
      "Pattern::|"
      "^mlir::(Op|Value|Block|Region|Rewriter|Attribute|Storage|IRMapping|"
      "RegisteredOperationName|MLIRContext|Dialect::|AffineMap::|AffineExpr::"
      ")");
  if (driver.match(function))
    return FrameRole::Driver;
  return library.match(function) ? FrameRole::Library : FrameRole::Telling;
}

std::string assay::findGuiltyFrame(ArrayRef<std::string> frames) {
  // Where the verifier trips over a dangling value is chance.
  if (llvm::is_contained(frames, "mlir::verify"))
    return "";
  for (StringRef frame : frames) {
    std::string name = dropBracketed(resolveFrame(frame), '<', '>');
    FrameRole role = getFrameRole(name);
    if (role != FrameRole::Library)
      return role == FrameRole::Telling ? name : "";
  }
  return "";
}
