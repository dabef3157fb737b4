#!/usr/bin/env python3
"""Measures how well signatures tell known bugs from new ones."""

import argparse
import json
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Any, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from bug_table import Bug, read_bugs, read_header  # noqa: E402
from harness import Argument, ROOT, assay, execute, stock_tool  # noqa: E402

KNOWN = ROOT / "corpus/known-bugs.txt"
PAD = ROOT / "tests/reducer/Inputs/pad.py"


def check(cases: Sequence[Path], *flags: Argument) -> list[dict[str, Any]]:
    """The findings among the cases."""
    run = assay("check", "--json", "--timeout=1", *flags, *cases, timeout=7200)
    verdicts = [json.loads(line) for line in run.stdout.splitlines()]
    if not verdicts:
        sys.exit(f"check gave no verdict: {run.stderr}")
    return [verdict for verdict in verdicts if verdict["verdict"] == "finding"]


def list_cases(bug: Bug) -> list[Path]:
    return [path for path in [bug.path, *bug.variants]
            if read_header(path)["status"] == "known"]


def leave_one_out(bugs: list[Bug], folder: Path) -> None:
    """A bug whose entry is taken from the list must come out as new."""
    entries = KNOWN.read_text().split("\n\n")
    halves: list[list[bool]] = [[], []]
    for bug in bugs:
        others = [entry for entry in entries if not any(
            line.split(": ")[:2] == ["  note", bug.path.stem]
            for line in entry.splitlines())]
        assert len(others) == len(entries) - 1, bug.path
        (folder / "others.txt").write_text("\n\n".join(others))
        findings = check(list_cases(bug), "--known", folder / "others.txt")
        hidden = [finding for finding in findings if finding.get("known")]
        for finding in hidden:
            print(f"  {Path(finding['file']).stem} is taken for "
                  f"{finding['signature']}")
        if findings:
            halves[zlib.crc32(bug.path.stem.encode()) % 2].append(not hidden)
    for name, half in zip(["design", "held-out"], halves):
        print(f"new without their entry, {name} half: {sum(half)} of "
              f"{len(half)} bugs")


def fuzz(out: Path, *flags: Argument) -> list[dict[str, Any]]:
    run = assay("fuzz", "--out", out, "--known", KNOWN, *flags, timeout=86400)
    if run.returncode not in (0, 1):
        sys.exit(run.stderr)
    return [json.loads(path.read_text())
            for path in sorted(out.glob("findings/*/finding.json"))]


def run_fresh_campaign(seed: int, seconds: int, folder: Path) -> None:
    """A listed bug must not come out as new. Only reading can tell."""
    listed = set(KNOWN.read_text().split())
    signatures = [record["signature"] for record in fuzz(
        folder / "fresh", "--seed", seed, "--time", seconds)
        if record["reduced"]]
    new = [signature for signature in signatures if signature not in listed]
    print(f"fresh campaign: {len(signatures) - len(new)} listed bugs met, and "
          f"{len(new)} new signatures to read")
    for signature in new:
        print(" ", signature)


def try_through_opt(bugs: list[Bug], folder: Path) -> None:
    cases = [path for bug in bugs for path in list_cases(bug)]
    padded = [folder / case.name for case in cases]
    for case, copy in zip(cases, padded):
        copy.write_text(execute([sys.executable, PAD, case, 50]).stdout)
    for name, files in [("plain", cases), ("padded", padded)]:
        findings = check(files, "--opt", stock_tool("mlir-opt"),
                         "--known", KNOWN)
        new = [finding for finding in findings if not finding.get("known")]
        for finding in new:
            print(f"  {Path(finding['file']).stem}: {finding['signature']}")
        print(f"known through --opt, {name}: {len(findings) - len(new)} of "
              f"{len(findings)} findings")


def run_short_campaigns(seed: int, count: int, folder: Path) -> None:
    for number in range(seed, seed + count):
        out = folder / f"short-{number}"
        records = fuzz(out, "--opt", stock_tool("mlir-opt"), "--seed", number,
                       "--time", 45)
        summary = json.loads((out / "summary.json").read_text())
        print(f"45 seconds through --opt: {summary['pass_checks']} passes "
              f"checked, {sum(not record['identified'] for record in records)}"
              f" of {len(records)} failures unsettled")


def main() -> None:
    parts = ["leave-one-out", "fresh", "opt", "short"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--every", type=int, default=1, metavar="N",
                        help="take only every Nth bug of the corpus")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=1800,
                        help="the length of the fresh campaign")
    parser.add_argument("--campaigns", type=int, default=10,
                        help="the number of short campaigns")
    arguments = parser.parse_args()
    bugs = [bug for bug in read_bugs(ROOT / "corpus")
            if list_cases(bug)][::arguments.every]
    chosen = arguments.only or parts
    with tempfile.TemporaryDirectory() as name:
        if "leave-one-out" in chosen:
            leave_one_out(bugs, Path(name))
        if "fresh" in chosen:
            run_fresh_campaign(arguments.seed, arguments.seconds, Path(name))
        if "opt" in chosen:
            try_through_opt(bugs, Path(name))
        if "short" in chosen:
            run_short_campaigns(arguments.seed, arguments.campaigns,
                                Path(name))


if __name__ == "__main__":
    main()
