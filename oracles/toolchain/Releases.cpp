//===- Releases.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/Releases.h"

#include "support/case/NewerSyntax.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace assay;
using namespace assay::external;
using Edit = Translator::Edit;
using Lines = MutableArrayRef<std::string>;

//===----------------------------------------------------------------------===//
// Edits
//===----------------------------------------------------------------------===//

/// Rewrites a line that holds `word` and matches the regular expression.
static Edit
rewrite(StringRef word, StringRef pattern,
        std::function<std::string(ArrayRef<StringRef>, size_t)> make) {
  auto regex = std::make_shared<llvm::Regex>(pattern);
  return {word, [=](Lines lines) {
            std::string &line = lines.back();
            SmallVector<StringRef> groups;
            if (regex->match(line, &groups))
              line.replace(groups[0].data() - line.data(), groups[0].size(),
                           make(groups, lines.size()));
          }};
}

/// In `replacement`, \N is a group, and \# a number that no other line has.
static Edit replace(StringRef word, StringRef pattern, StringRef replacement) {
  return rewrite(word, pattern, [=](ArrayRef<StringRef> groups, size_t number) {
    std::string text;
    for (StringRef rest = replacement; !rest.empty();
         rest = rest.drop_front()) {
      if (!rest.consume_front("\\"))
        text += rest.front();
      else if (rest.front() == '#')
        text += std::to_string(number);
      else
        text += groups[rest.front() - '0'];
    }
    return text;
  });
}

static Edit respell(StringRef from, StringRef to) {
  return {from, [=](Lines lines) {
            lines.back() = llvm::join(llvm::split(lines.back(), from), to);
          }};
}

static std::string nameBounds(ArrayRef<StringRef> groups, size_t number) {
  std::string constants;
  std::vector<std::string> bounds;
  for (StringRef bound : llvm::split(groups[2], ", ")) {
    if (bound.starts_with("%")) {
      bounds.push_back(bound.str());
      continue;
    }
    bounds.push_back(llvm::formatv("%bound_{0}_{1}", number, bounds.size()));
    constants += llvm::formatv("{0} = arith.constant {1} : index ",
                               bounds.back(), bound);
  }
  return constants + groups[1].str() + llvm::join(bounds, ", ") + ")";
}

/// Makes a forall count from 0 by 1, and computes its variables in its body.
static std::string normalizeForall(ArrayRef<StringRef> groups, size_t number) {
  std::string ahead, inside;
  unsigned numValues = 0;
  auto makeName = [&] {
    return llvm::formatv("%loop_{0}_{1}", number, numValues++).str();
  };
  auto emit = [&](std::string &code, const Twine &op) {
    std::string name = makeName();
    code += (" " + name + " = arith." + op + " : index").str();
    return name;
  };
  auto getValue = [&](StringRef bound) {
    return bound.starts_with("%") ? bound.str()
                                  : emit(ahead, "constant " + bound);
  };

  SmallVector<StringRef> lists[4];
  for (auto [list, text] : llvm::zip(lists, groups.drop_front(2)))
    text.split(list, ", ");
  std::vector<std::string> counters, counts;
  for (auto [variable, from, to, by] :
       llvm::zip(lists[0], lists[1], lists[2], lists[3])) {
    std::string lower = getValue(from), upper = getValue(to),
                step = getValue(by);
    std::string end = emit(ahead, "maxsi " + upper + ", " + lower);
    std::string span = emit(ahead, "subi " + end + ", " + lower);
    std::string slack = emit(ahead, "subi " + step + ", " + getValue("1"));
    std::string padded = emit(ahead, "addi " + span + ", " + slack);
    counts.push_back(emit(ahead, "divui " + padded + ", " + step));
    counters.push_back(makeName());
    std::string offset = emit(inside, "muli " + counters.back() + ", " + step);
    inside += llvm::formatv(" {0} = arith.addi {1}, {2} : index", variable,
                            offset, lower);
  }
  return llvm::formatv("{0} {1}({2}) in ({3}){4}{5}", ahead, groups[1],
                       llvm::join(counters, ", "), llvm::join(counts, ", "),
                       groups[6], inside);
}

static std::string addOutputShape(ArrayRef<StringRef> groups, size_t) {
  auto sizes = llvm::split(groups[2].drop_back(), 'x');
  return "]] output_shape [" + llvm::join(sizes, ", ") + "]" +
         groups[0].drop_front(2).str();
}

static std::string addExtractedType(ArrayRef<StringRef> groups, size_t) {
  StringRef type = groups[3];
  for (size_t rank = groups[2].count(',') + !groups[2].empty(); rank > 0;
       --rank)
    type = type.split('x').second;
  std::string result =
      llvm::isDigit(type.front()) ? "vector<" + type.str() + ">" : type.str();
  return llvm::formatv("{0} : {1} from vector<{2}>", groups[1], result,
                       groups[3]);
}

/// The arguments of the body of linalg.map stand on the line after the op.
static bool followsMap(Lines lines) {
  return lines.size() > 1 &&
         StringRef(lines.end()[-2]).contains("linalg.map ") &&
         StringRef(lines.back()).ltrim().starts_with("(");
}

static void dropInitOfMap(Lines lines) {
  static const Edit drop = replace("", "(, )?%[^ ]+: [^ ,]+\\) \\{", ") {");
  if (followsMap(lines))
    drop.apply(lines);
}

static void addInitOfMap(Lines lines) {
  static const llvm::Regex outs("outs\\([^<]*<([0-9?]+x)*([^,>]+)");
  SmallVector<StringRef> groups;
  if (!followsMap(lines) || !outs.match(lines.end()[-2], &groups))
    return;
  std::string &line = lines.back();
  size_t end = line.rfind(')');
  line.insert(end, (line[end - 1] == '(' ? "%map_init: " : ", %map_init: ") +
                       groups[2].str());
}

static void dropYieldOfParallel(Lines lines) {
  auto getIndent = [](StringRef line) { return line.find_first_not_of(' '); };
  auto owner = llvm::find_if(llvm::reverse(lines), [&](StringRef line) {
    return getIndent(line) < getIndent(lines.back());
  });
  if (owner != lines.rend() && StringRef(*owner).contains("scf.parallel "))
    lines.back().clear();
}

//===----------------------------------------------------------------------===//
// The table
//===----------------------------------------------------------------------===//

namespace {
struct SyntaxChange {
  /// Ops in our syntax; the row applies to a tool that cannot read them.
  /// Without any it always does.
  StringRef sample;
  std::vector<Edit> outgoing, incoming = {};
};

/// Applies to a tool that lacks `pass`, or whose pass has the option `sign`.
/// The last pass of the replacement gets the options.
struct PassChange {
  StringRef pass, replacement, sign = {};
};

/// Applies to a tool whose pass has the option `theirs`. If that is empty, the
/// option does not change results, and is dropped where it is unknown.
struct OptionChange {
  StringRef pass, ours, theirs;
};

/// Applies to a tool whose pass has the option `sign`; without one, to any.
struct RefusalChange {
  StringRef pass, sign, refusal;
};
} // namespace

static constexpr StringRef sampleArguments =
    "%n: index, %i: i32, %f: f32, %v: vector<4xf32>, %m: memref<4xf32>, "
    "%t: tensor<4xf32>";

/// Newest first. Incoming edits apply in the opposite order.
static std::vector<SyntaxChange> getSyntaxChanges() {
  return {
      // From 23. NewerSyntax.h reads what such a tool prints.
      {"llvm.mlir.none : !llvm.token", {respell("!llvm.token", "token")}},
      // Up to 21. Dropping a promise only makes a program more defined.
      {"arith.divsi %i, %i exact : i32", {replace("arith.", " exact ", " ")}},
      {"linalg.map outs(%t : tensor<4xf32>) (%init: f32) { linalg.yield %f : "
       "f32 }",
       {{") {", dropInitOfMap}},
       {{") {", addInitOfMap}}},
      {"arith.extui %i nneg : i32 to i64", {replace("arith.", " nneg ", " ")}},
      {"",
       {},
       {replace("vector.splat", "splat ([^ ]+) : (vector<([0-9]+x)*(.*)>)",
                "broadcast \\1 : \\4 to \\2"),
        replace("vector.extractelement",
                "extractelement (.*)\\[(.*) : index] : (vector<[0-9]+x(.*)>)|"
                "extractelement (.*)\\[] : (vector<(.*)>)",
                "extract \\1\\5[\\2] : \\4\\7 from \\3\\6"),
        replace(
            "vector.insertelement",
            "insertelement (.*), (.*)\\[(.*) : index] : (vector<[0-9]+x(.*)>)|"
            "insertelement (.*), (.*)\\[] : (vector<(.*)>)",
            "insert \\1\\6, \\2\\7[\\3] : \\5\\9 into \\4\\8"),
        replace("element ", "^(.*vector\\..*element .*\\[)(.*) : (i[0-9]+)]",
                "%at_\\# = arith.index_cast \\2 : \\3 to index "
                "\\1%at_\\# : index]")}},
      // Up to 20.
      {"arith.trunci %i overflow<nsw> : i32 to i8",
       {replace("arith.trunci", " overflow<[^>]*>", "")}},
      {"bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>",
       {respell("bufferization.to_buffer", "bufferization.to_memref")},
       {respell("bufferization.to_memref", "bufferization.to_buffer")}},
      // Up to 19.
      {"bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>",
       {replace("bufferization.to_tensor", " to tensor<.*", ""),
        replace("bufferization.to_memref", ": tensor<.*> to ", ": ")},
       {replace("bufferization.to_tensor", ": memref<([^,]*)(,.*)?>$",
                "\\0 to tensor<\\1>"),
        replace("bufferization.to_memref", ": (memref<([^,]*)(,.*)?>)$",
                ": tensor<\\2> to \\1")}},
      // Up to 18.
      {"arith.shli %i, %i overflow<nsw> : i32",
       {replace("arith.", " overflow<[^>]*>", "")}},
      {"tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<4xf32> "
       "into tensor<2x2xf32>",
       {replace("expand_shape", " output_shape \\[[^]%]*]", "")},
       {rewrite("expand_shape", "]] : .* into (memref|tensor)<(([0-9]+x)+)",
                addOutputShape)}},
      // Up to 17.
      {"arith.maximumf %f, %f : f32",
       {replace("imumf ", "arith\\.(max|min)imumf", "arith.\\1f")},
       {replace("arith.m", "arith\\.(max|min)f ", "arith.\\1imumf ")}},
      {"vector.extract %v[0] : f32 from vector<4xf32>",
       {replace("vector.extract ", ": [^:]* from ", ": ")},
       {rewrite("vector.extract ", "(\\[([0-9, ]*)]) : vector<(.*)>$",
                addExtractedType)}},
      {"scf.parallel (%j) = (%n) to (%n) step (%n) { scf.reduce }",
       {replace("scf.reduce", "scf\\.reduce *$", ""),
        replace("scf.reduce(", "\\(([^ ,]+) : ([^,]+)\\)", "(\\1) : \\2")},
       {{"scf.yield", dropYieldOfParallel},
        replace("scf.reduce(", "\\(([^ ]+)\\) +: (.*) \\{", "(\\1 : \\2) {")}},
      {"", {}, {respell("llvm.mlir.null", "llvm.mlir.zero")}},
      // Up to 16.
      {"scf.forall (%j) in (%n) {}",
       {rewrite("scf.forall (", "^(.* in \\()([^)]*)\\)", nameBounds),
        rewrite(
            "scf.forall (",
            R"(^(.*forall )\((.*)\) = \((.*)\) to \((.*)\) step \(([^)]*)\)(.*))",
            normalizeForall),
        respell("scf.forall.in_parallel",
                "scf.foreach_thread.perform_concurrently"),
        respell("scf.forall", "scf.foreach_thread")},
       {respell("scf.foreach_thread", "scf.forall"),
        respell("scf.foreach_thread.perform_concurrently",
                "scf.forall.in_parallel")}},
  };
}

static constexpr PassChange passChanges[] = {
    // Up to 17.
    {"convert-to-llvm",
     "convert-vector-to-llvm,convert-math-to-llvm,finalize-memref-to-llvm,"
     "convert-index-to-llvm,convert-arith-to-llvm,convert-func-to-llvm"},
    {"one-shot-bufferize", "empty-tensor-to-alloc-tensor,one-shot-bufferize",
     "create-deallocs"},
    // Up to 16.
    {"finalize-memref-to-llvm", "convert-memref-to-llvm"},
};

static constexpr OptionChange optionChanges[] = {
    // Up to 21.
    {"affine-loop-unroll", "unroll-factor=-1", "unroll-full"},
    {"convert-scf-to-cf", "allow-pattern-rollback", ""},
    {"convert-to-llvm", "allow-pattern-rollback", ""},
    // Up to 20.
    {"affine-loop-fusion", "compute-tolerance", "fusion-compute-tolerance"},
    {"affine-loop-fusion", "fast-mem-space", "fusion-fast-mem-space"},
    {"affine-loop-fusion", "local-buf-threshold", "fusion-local-buf-threshold"},
    {"affine-loop-fusion", "maximal", "fusion-maximal"},
    {"convert-vector-to-llvm", "vector-contract-lowering", ""},
    {"convert-vector-to-llvm", "vector-transpose-lowering", ""},
    // Up to 17.
    {"one-shot-bufferize", "allow-return-allocs-from-loops",
     "allow-return-allocs"},
};

static constexpr RefusalChange refusalChanges[] = {
    // Up to 17 the pass inserts deallocs itself, and refuses what it cannot
    // free.
    {"one-shot-bufferize", "create-deallocs", "may return/yield a new buffer"},
    {"one-shot-bufferize", "create-deallocs", "does not satisfy destination"},
    {"one-shot-bufferize", "create-deallocs", "illegal return of allocation"},
    {"one-shot-bufferize", "create-deallocs", "not supported"},
    {"one-shot-bufferize", "create-deallocs", "cannot bufferize"},
    {"one-shot-bufferize", "create-deallocs", "unsupported"},
    {"eliminate-empty-tensors", "", "may return/yield a new buffer"},
    // Up to 18 a cast that remains is an error.
    {"reconcile-unrealized-casts", "", "failed to legalize"},
    // Up to 19, the analysis takes no recursion, and one return a function.
    {"one-shot-bufferize", "", "free of circular dependencies"},
    {"one-shot-bufferize", "", "without a unique ReturnOp"},
    {"eliminate-empty-tensors", "", "free of circular dependencies"},
    {"eliminate-empty-tensors", "", "without a unique ReturnOp"},
};

//===----------------------------------------------------------------------===//
// The linked release
//===----------------------------------------------------------------------===//

/// These build many patterns at start, and keep nothing from one module to the
/// next. Other module passes may expect to run only once.
static constexpr StringRef reusablePasses[] = {"canonicalize",
                                               "convert-to-llvm"};

bool assay::isWorthReusing(const PassStep &step) {
  return llvm::is_contained(reusablePasses, step.name);
}

PassStep assay::imitateFreshContext(PassStep step, ModuleOp module) {
  // This pass asks each loaded dialect for its patterns, so mlir-opt leaves
  // memref types alone unless it meets a memref op.
  auto findBufferOp = [](Operation *op) {
    StringRef dialect = op->getName().getDialectNamespace();
    return mlir::WalkResult(
        llvm::failure(dialect == "memref" || dialect == "emitc"));
  };
  if (step.name == "convert-to-emitc" && step.options.empty() &&
      !module.walk(findBufferOp).wasInterrupted())
    step.options = "filter-dialects=arith,func,scf";
  return step;
}

//===----------------------------------------------------------------------===//
// Translator
//===----------------------------------------------------------------------===//

Translator::Translator(OptTool &tool) : tool(tool) {
  std::vector<SyntaxChange> changes = getSyntaxChanges();
  std::vector<OptJob> samples;
  for (const SyntaxChange &change : changes)
    samples.push_back({("func.func @f(" + sampleArguments + ") {\n" +
                        change.sample + "\nreturn\n}")
                           .str()});
  for (auto [change, result] : llvm::zip(changes, tool.runAll(samples))) {
    if (!change.sample.empty() && result.exitCode != 1)
      continue;
    llvm::append_range(outgoing, change.outgoing);
    llvm::append_range(incoming, change.incoming);
  }
  std::reverse(incoming.begin(), incoming.end());
}

static std::string applyEdits(ArrayRef<Edit> edits, StringRef text) {
  std::vector<std::string> lines;
  for (StringRef line : llvm::split(text, '\n')) {
    lines.push_back(line.str());
    for (const Edit &edit : edits)
      if (StringRef(lines.back()).contains(edit.word))
        edit.apply(lines);
  }
  return llvm::join(lines, "\n");
}

std::string Translator::toTheirs(StringRef text) const {
  return applyEdits(outgoing, text);
}

std::string Translator::toOurs(StringRef text) const {
  return applyEdits(incoming, translateNewerSyntax(text));
}

static std::string translateOption(const OptTool &tool, StringRef pass,
                                   StringRef item) {
  StringRef key = item.split('=').first;
  for (const OptionChange &change : optionChanges) {
    if (change.pass != pass || (change.ours != key && change.ours != item))
      continue;
    if (change.theirs.empty() && !tool.listsOption(pass, key))
      return "";
    if (tool.listsOption(pass, change.theirs))
      return (change.theirs + item.drop_front(change.ours.size())).str();
  }
  return item.str();
}

Pipeline Translator::toTheirs(const PassStep &step) const {
  std::vector<std::string> items;
  for (StringRef item : step.splitOptions())
    items.push_back(translateOption(tool, step.name, item));
  llvm::erase(items, "");
  std::string options = llvm::join(items, " ");

  for (const PassChange &change : passChanges) {
    if (change.pass != step.name || (tool.listsPass(step.name) &&
                                     !tool.listsOption(step.name, change.sign)))
      continue;
    Pipeline passes;
    for (StringRef name : llvm::split(change.replacement, ','))
      llvm::append_range(
          passes, name == step.name ? Pipeline{step}
                                    : toTheirs({name.str(), "", step.anchors}));
    passes.back().options = options;
    return passes;
  }
  return {{step.name, options, step.anchors}};
}

void Translator::adaptContract(const PassStep &step,
                               PassContract &contract) const {
  for (const RefusalChange &change : refusalChanges)
    if (change.pass == step.name &&
        (change.sign.empty() || tool.listsOption(step.name, change.sign)))
      contract.refusals.push_back(change.refusal.str());
}
