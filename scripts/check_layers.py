#!/usr/bin/python3
"""Checks that folders include each other one way, and headers' guards."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder may include itself and those before it.
ORDER = """
    support support/case support/process
    generators/programs generators/programs/recipes
    generators/programs/recipes/vector generators/pipelines
    generators/schedules generators/kernels generators/mutation generators
    oracles/outcome oracles/interpreter/values oracles/interpreter
    oracles/interpreter/helpers oracles/interpreter/bulk
    oracles/interpreter/dialects oracles/interpreter/llvm
    oracles/interpreter/library oracles/interpreter/parallel
    oracles/lowering oracles/outlining oracles/toolchain oracles/native
    oracles/emitc oracles/judge
    reducer/reductions reducer
    triage/confirm triage/blame triage/identity triage/report triage
    fuzzers/coverage fuzzers/store fuzzers/kernels fuzzers/campaign
    fuzzers/report fuzzers/replay fuzzers/check fuzzers/targets
    tools
""".split()
TOPS = sorted({folder.split("/")[0] for folder in ORDER})
# These must work on programs that no generator made.
WITHOUT_GENERATORS = ("oracles", "reducer", "triage")


def may_include(folder: str, target: str) -> bool:
    if folder.startswith(WITHOUT_GENERATORS) and "generators" in target:
        return False
    return target in ORDER[:ORDER.index(folder) + 1]


def find_problems(root: Path, source: Path) -> Iterator[str]:
    name = source.relative_to(root)
    folder = name.parent.as_posix()
    if folder not in ORDER:
        yield f"{name}: {folder} has no place in the order of folders"
        return
    text = source.read_text()
    # Two headers of one name must not hide each other.
    guard = "ASSAY_" + re.sub(r"\W", "_", name.as_posix()).upper()
    if source.suffix == ".h" and f"#ifndef {guard}\n" not in text:
        yield f"{name}: its guard must be {guard}"
    for target in re.findall(r'#include "(.+)/.+"', text):
        if target.split("/")[0] in TOPS and not may_include(folder, target):
            yield f"{name}: {folder} may not include {target}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top of the sources")
    root: Path = parser.parse_args().root
    sources = sorted(path for top in TOPS for path in (root / top).rglob("*")
                     if path.suffix in (".h", ".cpp"))
    if not sources:
        parser.error(f"'{root}' holds no sources")
    problems = [problem for source in sources
                for problem in find_problems(root, source)]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
