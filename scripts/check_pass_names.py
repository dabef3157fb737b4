#!/usr/bin/python3
"""Checks that only the catalog, the lowering plans and the table of releases
name a pass or a transform op."""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

TOPS = "support generators oracles reducer triage fuzzers tools".split()
MAY_NAME_PASSES = (
    # The catalog, and the few passes that it lends to the rest by role.
    "generators/pipelines/", "generators/schedules/",
    "support/case/PassContract.h",
    # The lowering plans.
    "oracles/lowering/", "oracles/native/PlanFor", "oracles/emitc/PlanFor",
    "oracles/toolchain/Releases.",
)
TOKEN = re.compile(r"""//.*|'(?:[^'\\]|\\.)+'|"((?:[^"\\\n]|\\.)*)\"""")
# Pipeline syntax, as opposed to a message that mentions a pass.
STEP = re.compile(r"(?:^|[(,]|--)([a-z][a-z0-9-]*)(?=$|[{),=])")
# Parts of names, by which code could guess what a pass does.
FRAGMENT = re.compile(r"(convert|lower|test)-|-to-(llvm|emitc)?")
TRANSFORM_OP = re.compile(
    r"transform\.(structured|loop|apply_patterns)\.[a-z_.]+")


def list_passes(opt: str) -> set[str]:
    listing = subprocess.run([opt, "--list-passes"], check=True, text=True,
                             capture_output=True).stdout
    return set(re.findall(r"^  --([a-z0-9-]+)", listing, re.MULTILINE))


def find_names(text: str, passes: set[str]) -> Iterator[tuple[int, str]]:
    for token in TOKEN.finditer(text):
        literal = token.group(1)
        if literal and (passes.intersection(STEP.findall(literal))
                        or FRAGMENT.fullmatch(literal)
                        or TRANSFORM_OP.fullmatch(literal)):
            yield text.count("\n", 0, token.start()) + 1, literal


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top of the sources")
    parser.add_argument("--opt", default="mlir-opt",
                        help="the tool that lists the passes")
    args = parser.parse_args()
    passes = list_passes(args.opt)
    sources = sorted(path for top in TOPS
                     for path in (args.root / top).rglob("*")
                     if path.suffix in (".h", ".cpp"))
    if not sources or not passes:
        parser.error("found no sources, or no passes")
    num_problems = 0
    for source in sources:
        name = source.relative_to(args.root).as_posix()
        if name.startswith(MAY_NAME_PASSES):
            continue
        for line, literal in find_names(source.read_text(), passes):
            print(f'{name}:{line}: "{literal}" belongs in a catalog row')
            num_problems += 1
    return 1 if num_problems else 0


if __name__ == "__main__":
    sys.exit(main())
