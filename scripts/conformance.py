#!/usr/bin/python3
"""Runs a folder of executable MLIR tests under `mlir-assay run`.

The folder holds NAME.mlir and NAME.out, which is what mlir-runner prints with
addresses replaced by 0xADDR, and entries.tsv, whose first two columns are a
file and its entry function. A file that has an `// expected:` line instead of
a .out must print those words. A leak does not fail a test.
"""

import argparse
import re
import sys
from pathlib import Path
from typing import Optional

from harness import assay


def read_entries(folder: Path) -> dict[str, str]:
    table = folder / "entries.tsv"
    if not table.exists():
        return {path.name: "main" for path in sorted(folder.glob("*.mlir"))}
    rows = [line.split("\t") for line in table.read_text().splitlines()]
    return {row[0]: row[1] for row in rows if row[0].endswith(".mlir")}


def find_problem(path: Path, entry: str, must_fault: bool) -> Optional[str]:
    run = assay("run", path, "--entry", entry)
    complaint = run.stderr.partition("\n")[0]
    has_faulted = run.returncode == 1 and ": leak: " not in complaint
    if must_fault:
        return None if has_faulted else complaint or "did not fault"
    if has_faulted or run.returncode not in (0, 1):
        return complaint or f"ended with status {run.returncode}"

    printed = re.sub(r"0x[0-9a-f]+", "0xADDR", run.stdout)
    if path.with_suffix(".out").exists():
        expected = path.with_suffix(".out").read_text(errors="replace")
    elif line := re.search(r"^// expected: (.*)", path.read_text(), re.M):
        expected, printed = line[1].strip(), " ".join(printed.split())
    else:
        return "has no expected output"
    if printed == expected:
        return None
    lines = zip(printed.split("\n") + [""], expected.split("\n") + [""])
    return next((f"printed {ours!r}, not {theirs!r}"
                 for ours, theirs in lines if ours != theirs),
                "printed another number of lines")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--faults", nargs="*", default=[], metavar="NAME",
                        help="the tests for which a fault is the right answer")
    arguments = parser.parse_args()
    entries = read_entries(arguments.folder)
    if not entries:
        parser.error(f"no tests in {arguments.folder}")

    failures = 0
    for name, entry in entries.items():
        path = arguments.folder / name
        if problem := find_problem(path, entry, path.stem in arguments.faults):
            print(f"FAIL {path.stem}: {problem}")
            failures += 1
    print(f"{len(entries) - failures} of {len(entries)} pass")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
