#!/usr/bin/env python3
"""Tries the folders of findings as their reader would.

The title must be one of a kind, the report's command must show what the report
claims, and test.mlir must fail.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Optional

from harness import execute, llvm_prefix

LIT_CONFIG = """
import glob, lit.formats
config.name, config.suffixes = "finding", [".mlir"]
config.test_format = lit.formats.ShTest()
config.environment["PATH"] = {tools!r} + ":{prefix}/bin:/usr/bin:/bin"
for name in ["runner_utils", "c_runner_utils", "async_runtime"]:
    config.substitutions.append(
        ("%mlir_" + name,
         min(glob.glob(f"{prefix}/lib/libmlir_{{name}}.so*"))))
"""


def find_block(report: str, heading: str, language: str) -> str:
    found = re.search(rf"^(```+){language}\n(.*?)\n\1$",
                      report.partition(heading)[2], re.M | re.S)
    return found[2] if found else ""


def paste_command(folder: Path, report: str) -> Optional[str]:
    """Says what is wrong with the command, if anything."""
    try:
        run = subprocess.run(
            ["bash", "-o", "pipefail", "-c",
             find_block(report, "## Rep", "sh")],
            cwd=folder, capture_output=True, text=True, errors="replace",
            timeout=20, env={"PATH": "/usr/bin:/bin"}, check=False)
    except subprocess.TimeoutExpired:
        claims_hang = re.search("does not terminate|program hang", report)
        return None if claims_hang else "its command does not end"
    if run.returncode in (126, 127) or re.search(
            "cannot open|Failed to create|Symbols not found|Unknown command",
            run.stderr):
        return f"its command cannot run: {run.stderr}"
    if "a plain run does not show" in report:
        return None if "func" in run.stdout else "its command prints no IR"
    if run.returncode != 0:
        return None
    # A wrong result is claimed.
    expected = find_block(report, "## Expected", "")
    numbers = re.compile(r"-?\d[\d.e+-]*|nan|inf")
    shown = numbers.findall(run.stdout)
    if not expected or shown == numbers.findall(expected):
        return "its command shows no fault"
    return None


def passes_lit(folder: Path, lit: str, tools: str = "") -> bool:
    """`tools` is a folder with another mlir-opt."""
    with tempfile.TemporaryDirectory() as name:
        suite = Path(shutil.copytree(folder, Path(name) / "suite"))
        (suite / "lit.cfg").write_text(
            LIT_CONFIG.format(tools=tools or name, prefix=llvm_prefix()))
        run = execute([sys.executable, lit, "-v", suite / "test.mlir"])
    if not re.search("^(PASS|FAIL):", run.stdout, re.M) or re.search(
            "command not found|shell parser error", run.stdout):
        sys.exit(f"lit cannot run {folder}/test.mlir:\n"
                 f"{run.stdout}{run.stderr}")
    return run.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument(
        "--lit", default=llvm_prefix() / "bin/lit")
    parser.add_argument("--mended", metavar="FOLDER", help="holds a mlir-opt "
                        "without these bugs, on which test.mlir must pass")
    arguments = parser.parse_args()

    titles: dict[str, Path] = {}
    failed = 0
    for folder in arguments.folders:
        report = (folder / "report.md").read_text(errors="replace")
        first = titles.setdefault(report.splitlines()[0], folder)
        problems = [paste_command(folder, report)]
        if first != folder:
            problems.append(f"it has the title of {first}")
        if passes_lit(folder, arguments.lit):
            problems.append("its test.mlir passes")
        if arguments.mended and not passes_lit(folder, arguments.lit,
                                               arguments.mended):
            problems.append("its test.mlir fails on the mended tool")
        for problem in filter(None, problems):
            print(f"{folder}: {problem}", flush=True)
        failed += any(problems)
    print(f"{len(arguments.folders) - failed} of {len(arguments.folders)} "
          "reports can be filed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
