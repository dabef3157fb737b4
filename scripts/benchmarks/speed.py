#!/usr/bin/python3
"""Measures how fast mlir-assay checks and fuzzes.

checks    a native check and a pass check, against `mlir-opt | mlir-runner -O0`
campaign  where a campaign's CPU time goes, and how large its workers grow
jobs      the work of two jobs against that of one; needs two idle cores

Campaigns are kept in --out. One that is already there is read, not run again.
"""

import argparse
import functools
import itertools
import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import backends  # noqa: E402
import harness  # noqa: E402


def name_passes(pipeline: str) -> list[str]:
    while "{" in pipeline:
        pipeline = re.sub(r"\{[^{}]*\}", "", pipeline)
    return re.findall(r"([\w-]+)\s*(?:[,)]|$)", pipeline)


@functools.cache
def count_expanded(name: str) -> int:
    """A named pipeline is checked pass by pass, and counts as that many."""
    if "pipeline" not in name:
        return 1
    return len(name_passes(harness.execute(
        [harness.stock_tool("mlir-opt"), f"--{name}", "--dump-pass-pipeline"]
    ).stderr.split(":", 1)[1]))


def count_passes(case: str) -> int:
    return sum(count_expanded(name)
               for pipeline in re.findall(r'pipeline: "(.*)"', case)
               for name in name_passes(pipeline))


def measure_checks(options: argparse.Namespace) -> None:
    """A pass check costs what the cases' own pipelines add to `check`."""
    print(backends.HEADER)
    baselines = backends.compare_native(options.programs)
    print("\noracle  profile      passes  stock ms  ours ms  ratio  "
          "with the source's share")
    shares = []
    for profile, baseline in zip(backends.PROFILES, baselines):
        passes = backends.check(baseline.cases, "--oracles=steps")[0]
        cases = list(itertools.compress(baseline.cases, passes))
        stock = statistics.mean(
            itertools.compress(baseline.stock_seconds, passes))
        count = sum(map(count_passes, cases))
        whole = backends.check(cases, "--oracles=steps")[1] / count
        ours = whole - backends.check(
            cases, "--oracles=steps", "--pass-pipeline=")[1] / count
        shares.append(ours / stock)
        print(f"steps   {profile:10} {count:8} {1000 * stock:9.1f} "
              f"{1000 * ours:8.2f}  1/{stock / ours:<4.0f} "
              f"1/{stock / whole:.0f}")
    print(f"steps, mean of the ratios: 1/{1 / statistics.mean(shares):.0f}")


def fuzz(folder: Path, *flags: harness.Argument) -> Any:
    """Runs a campaign unless `folder` holds one, and returns its summary."""
    summary = folder / "summary.json"
    if not summary.exists():
        result = subprocess.run(
            [str(word) for word in
             (harness.ASSAY, "fuzz", "--out", folder, *flags)],
            capture_output=True, text=True, errors="replace", check=False)
        if result.returncode not in (0, 1):
            sys.exit(f"the campaign in {folder} failed: {result.stderr}")
        (folder / "log.txt").write_text(result.stdout + result.stderr)
    return json.loads(summary.read_text())


def measure_campaign(options: argparse.Namespace) -> None:
    folder = options.read or options.out / "campaign"
    if options.read and not (folder / "summary.json").exists():
        sys.exit(f"{folder} holds no campaign")
    summary = fuzz(folder, "--seed", options.seed, "--time", options.time,
                   "--known", options.known)
    total, costs = summary["cpu_seconds"], summary.get("costs")
    if not costs:
        sys.exit(f"the campaign in {folder} has not recorded its costs")
    compiler = costs["pass_seconds"] + costs["codegen_seconds"]
    print(f"{summary['programs']} programs and {summary['pass_checks']} pass "
          f"checks in {summary['seconds']:.0f} s, {total:.0f} s of CPU time")
    for what, seconds in [
            ("passes and the verifier", costs["pass_seconds"]),
            ("LLVM's code generation", costs["codegen_seconds"]),
            ("runs that crashed or hung", costs["fatal_seconds"]),
            ("MLIR and LLVM in all", compiler + costs["fatal_seconds"]),
            ("compiled programs", costs["execution_seconds"]),
            ("reduction, across all these", costs["triage_seconds"])]:
        print(f"{what:28} {seconds / total:6.1%}")
    print(f"{'largest worker':28} {costs['peak_worker_bytes'] / 1e6:4.0f} MB")


def measure_jobs(options: argparse.Namespace) -> None:
    """Both take the same programs through the same passes. In a free campaign,
    what reductions happen to cost would swamp the ratio."""
    print("jobs  wall s  CPU s  pass checks  a wall second  a CPU second")
    rates = []
    for jobs in (1, 2):
        summary = fuzz(options.out / f"jobs-{jobs}", "--seed", options.seed,
                       "--jobs", jobs, "--programs", 100 * options.programs,
                       "--profile=reduction", "--pass-pipeline=cse,symbol-dce")
        work = summary["pass_checks"]
        wall, cpu = summary["seconds"], summary["cpu_seconds"]
        rates.append((work / wall, work / cpu))
        print(f"{jobs:4} {wall:7.0f} {cpu:6.0f} {work:12} {work / wall:14.0f} "
              f"{work / cpu:13.0f}")
    print(f"two jobs against one: {rates[1][0] / rates[0][0]:.2f} a wall "
          f"second, {rates[1][1] / rates[0][1]:.2f} a CPU second")


def main() -> None:
    parts = {"checks": measure_checks, "campaign": measure_campaign,
             "jobs": measure_jobs}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=parts,
                        help="what to measure (default: everything)")
    parser.add_argument("--programs", type=int, default=100,
                        help="how many to check for each profile; `jobs` "
                        "takes a hundred times as many")
    parser.add_argument("--time", type=int, default=600,
                        help="the seconds of each campaign")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="where to keep the campaigns")
    parser.add_argument("--read", type=Path, metavar="CAMPAIGN",
                        help="for `campaign`: a finished one to read")
    parser.add_argument("--known", type=Path,
                        default=harness.ROOT / "corpus/known-bugs.txt")
    options = parser.parse_args()
    if min(options.programs, options.time) < 1:
        parser.error("--programs and --time must be positive")

    with tempfile.TemporaryDirectory() as scratch:
        options.out = options.out or Path(scratch)
        for name in [options.part] if options.part else parts:
            print(f"== {name}", flush=True)
            parts[name](options)


if __name__ == "__main__":
    main()
