#!/usr/bin/python3
"""Compares the campaigns of this build with those of another, by CPU time.

work  changed passes and native runs in a CPU second, each with its known list
bugs  distinct findings without a known list, the other build getting more time
opt   this build's work through --opt, against its own linked work

The two campaigns of a pair run at the same time, with one worker each.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import harness  # noqa: E402

Command = Sequence[harness.Argument]


def fuzz(command: Command) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run(
            [*map(str, command), "--jobs", "1", "--out", folder],
            capture_output=True, text=True, errors="replace", check=False)
        if result.returncode not in (0, 1):
            sys.exit(f"a campaign failed: {result.stdout}{result.stderr}")
        summary: Any = json.loads((Path(folder) / "summary.json").read_text())
        findings = [json.loads(path.read_text()) for path in
                    Path(folder).glob("findings/*/finding.json")]
    seconds, costs = summary["cpu_seconds"], summary["costs"]
    changed = sum(score["changed"] for score in summary["passes"].values())
    return {
        "CPU seconds": seconds,
        "changed passes/s": changed / seconds,
        "native runs/s": summary["native_runs"] / seconds,
        "triage, %": 100 * costs["triage_seconds"] / seconds,
        "MLIR and LLVM, %": 100 * sum(
            costs[f"{part}_seconds"] for part in ("pass", "codegen", "fatal")
        ) / seconds,
        "findings": sum(finding["identified"] for finding in findings),
        "unreduced": sum(not finding["identified"] for finding in findings)}


def compare(title: str, first: Command, second: Command) -> None:
    with ThreadPoolExecutor(2) as pool:
        base, own = pool.map(fuzz, [first, second])
    print(title)
    for key in base:
        ratio = f"{own[key] / base[key]:6.2f}x" if base[key] else ""
        print(f"  {key:18} {base[key]:8.1f} {own[key]:8.1f} {ratio}")


def count_lines(binary: Path, profile: str) -> int:
    """Shows whether more work comes from smaller programs."""
    return harness.execute([binary, "gen", "--profile", profile, "--seed", 1,
                            "--count", 50]).stdout.count("\n") // 50


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["work", "bugs", "opt"])
    parser.add_argument("--other", type=Path, help="the other mlir-assay")
    parser.add_argument("--other-known", type=Path, help="its known list")
    parser.add_argument("--time", type=int, default=100,
                        help="the seconds of each campaign")
    parser.add_argument("--other-factor", type=int, default=3,
                        help="for `bugs`: how much longer the other runs")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--profiles", default="async,reduction,bufferize")
    options = parser.parse_args()
    if options.part != "opt" and not options.other:
        parser.error("this part needs --other")
    if options.part == "work" and not options.other_known:
        parser.error("this part needs --other-known")

    known = ["--known", harness.ROOT / "corpus/known-bugs.txt"]
    for profile in options.profiles.split(","):
        flags = ["fuzz", "--profile", profile, "--seed", options.seed]
        own = [harness.ASSAY, *flags, "--time", options.time]
        if options.part == "work":
            lines = [count_lines(binary, profile)
                     for binary in (options.other, harness.ASSAY)]
            compare(f"{profile}: other, this; lines a program: {lines}",
                    [options.other, *flags, "--time", options.time,
                     "--known", options.other_known], own + known)
        elif options.part == "bugs":
            compare(f"{profile}: other, this",
                    [options.other, *flags, "--time",
                     options.time * options.other_factor], own)
        else:
            compare(f"{profile}: linked, --opt", own + known,
                    own + known + ["--opt", harness.stock_tool("mlir-opt")])


if __name__ == "__main__":
    main()
