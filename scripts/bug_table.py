#!/usr/bin/python3
"""Writes docs/bugs.md from the headers of the corpus's cases."""

import argparse
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from harness import ROOT

# The kinds that the compiler announces itself.
LOUD = {"invalid-ir", "lowering-failure", "compiler-crash", "compiler-hang"}
ORIGINS = {"fuzzing": "Found by fuzzing", "hand": "Found by hand",
           "others": "Known before"}
INTRODUCTION = """\
# The bugs

One row is one root cause. `scripts/bug_table.py` generates this page from the
[corpus](../corpus). The causes, the grouping of cases and the search for
public reports are model-labelled, and no maintainer has confirmed any of ours
yet. [Twenty are most worth filing](worth-filing.md).

- A *silent* bug compiles without complaint to a program that goes wrong.
- A *contested* one is in a pass that may not owe a right result. It counts in
  no other column.
- The search was brief, so "no report found" does not mean that there is none.
- "On main" comes from reading upstream's source and discussions of 2026, and
  not from running it. It is blank where that did not settle it.
- Bugs that were *known before* are test cases for mlir-assay, and not its
  findings.
"""


@dataclass
class Bug:
    path: Path
    header: dict[str, str]
    variants: list[Path] = field(default_factory=list)

    def get(self, key: str) -> str:
        return self.header.get(key, "")

    @property
    def origin(self) -> str:
        name = self.get("found by")
        return ORIGINS.get(name, f"Found by {name or 'unknown means'}")


def read_header(path: Path) -> dict[str, str]:
    header: dict[str, str] = {}
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        if not line.startswith("//"):
            break
        key, _, value = (part.strip() for part in line[2:].partition(":"))
        header[key] = f"{header.get(key, '')} {value}".strip()
    return header


def read_bugs(corpus: Path) -> list[Bug]:
    bugs = {path: Bug(path, read_header(path))
            for path in sorted(corpus.rglob("*.mlir"))}
    for path, bug in list(bugs.items()):
        if main := bug.get("variant of"):
            bugs[path.with_name(main + ".mlir")].variants.append(path)
            del bugs[path]
    return list(bugs.values())


def escape(text: str) -> str:
    return re.sub(r"([\\`*\[\]<>&|~$@])", r"\\\1", text)


def link(text: str, target: str) -> str:
    quoted = re.sub(r"[\s()<>|]", lambda m: f"%{ord(m[0]):02X}", target)
    return f"[{escape(text)}]({quoted})"


def link_addresses(text: str) -> str:
    return " ".join(
        link(word.rstrip("/").rpartition("/")[2], word)
        if re.match("https?://", word) else escape(word)
        for word in text.split())


def render_row(bug: Bug, folder: Path) -> str:
    cases = [link(bug.path.stem, os.path.relpath(bug.path, folder))]
    cases += [link(str(number), os.path.relpath(path, folder))
              for number, path in enumerate(bug.variants, start=2)]
    cells = [
        ", ".join(cases),
        escape(bug.get("pass")) + " (contested)" * bool(bug.get("contested")),
        escape(bug.get("kind")),
        escape(bug.get("wrong on"))
        + " (fixed)" * (bug.get("status") == "fixed"),
        link_addresses(bug.get("report")) or "no report found",
        link_addresses(bug.get("on main")),
        escape(bug.get("why"))]
    return "| " + " | ".join(cells) + " |"


def render_totals(origin: str, bugs: list[Bug]) -> str:
    sure = [bug for bug in bugs if not bug.get("contested")]
    counts = [len(sure),
              sum(bug.get("kind") not in LOUD | {""} for bug in sure),
              sum(not bug.get("report") for bug in sure),
              sum(bug.get("status") == "fixed"
                  or bug.get("on main").startswith("fixed") for bug in sure),
              len(bugs) - len(sure)]
    return f"| {escape(origin)} | " + " | ".join(map(str, counts)) + " |"


def render(bugs: list[Bug], folder: Path) -> str:
    groups: dict[str, list[Bug]] = {name: [] for name in ORIGINS.values()}
    for bug in bugs:
        groups.setdefault(bug.origin, []).append(bug)
    groups = {origin: group for origin, group in groups.items() if group}

    lines = [INTRODUCTION,
             "| | Bugs | Silent | No report found | Fixed upstream "
             "| Contested |",
             "|---|--:|--:|--:|--:|--:|"]
    lines += [render_totals(origin, group) for origin, group in groups.items()]
    lines += ["", "| Cases | Pass | Kind | Wrong on | Public report | On main "
              "| Cause |", "|---|---|---|---|---|---|---|"]
    for origin, group in groups.items():
        lines.append(f"| **{escape(origin)}** | | | | | | |")
        lines += [render_row(bug, folder) for bug in group]
    return "\n".join(lines) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=ROOT / "corpus")
    parser.add_argument("-o", type=Path, default=ROOT / "docs/bugs.md")
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and fail if the page is stale")
    arguments = parser.parse_args()

    page = render(read_bugs(arguments.corpus), arguments.o.parent)
    if not arguments.check:
        arguments.o.write_text(page, encoding="utf-8")
    elif arguments.o.read_text(encoding="utf-8") != page:
        print(f"{arguments.o} is stale; run {sys.argv[0]}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
