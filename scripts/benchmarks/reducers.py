#!/usr/bin/env python3
"""Reduces a campaign's findings with mlir-assay, mlir-reduce and C-Vise.

The other two get `mlir-assay check` as their test, so all three keep the same
fault and stay free of undefined behaviour. Each is credited with the smallest
case that its test accepted within the time cap.
"""

import argparse
import contextlib
import json
import os
import resource
import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from harness import ASSAY, Argument, assay, execute, stock_tool  # noqa: E402

TEST = """#!/bin/sh
file=${{1:-case.mlir}}
{assay} check "$file" --json --identify=false --pass-pipeline={pipeline} |
  grep -F {kind} | grep -qF {culprit} || exit {boring}
cp "$file" {accepted}.$$ && mv {accepted}.$$ {accepted}/$$
exit {interesting}
"""


class Result(NamedTuple):
    ops: int
    seconds: float


def count_ops(path: Path) -> int:
    generic = execute(
        [stock_tool("mlir-opt"), "--mlir-print-op-generic", path])
    if generic.returncode:
        return sys.maxsize
    return sum('"(' in line for line in generic.stdout.splitlines())


def run_capped(command: Sequence[Argument], folder: Path, cap: float) -> float:
    """Returns the wall time, since killed children report no CPU time."""
    start = time.monotonic()
    with subprocess.Popen(
            [str(word) for word in command], cwd=folder,
            env={**os.environ, "TMPDIR": str(folder)},
            start_new_session=True, stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(cap)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    return time.monotonic() - start


def reduce_with(tool: str, original: Path, cap: float) -> Result:
    verdict = json.loads(
        assay("check", original, "--json", "--identify=false").stdout)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        case, test = folder / "case.mlir", folder / "test.sh"
        accepted = folder / "accepted"
        accepted.mkdir()
        case.write_text(original.read_text().split("\n{-#")[0])
        test.write_text(TEST.format(
            assay=shlex.quote(str(ASSAY.resolve())),
            pipeline=shlex.quote(verdict["pipeline"]),
            kind=shlex.quote(f'"kind":"{verdict["kind"]}"'),
            culprit=shlex.quote(f'"pass":"{verdict["pass"]}"'),
            accepted=shlex.quote(str(accepted)),
            boring=int(tool != "mlir-reduce"),
            interesting=int(tool == "mlir-reduce")))
        test.chmod(0o755)
        commands: dict[str, list[Argument]] = {
            "mlir-assay": [ASSAY.resolve(), "reduce", original.resolve(),
                           "-o", accepted / "best"],
            "mlir-reduce": [stock_tool("mlir-reduce"), case, "-o", "out.mlir",
                            f"--reduction-tree=traversal-mode=0 test={test}"],
            "cvise": ["cvise", "--not-c", "--n", 1, test, case.name]}
        seconds = run_capped(commands[tool], folder, cap)
        shortest = sorted(accepted.iterdir(), key=lambda p: p.stat().st_size)
        return Result(min(map(count_ops, [original, *shortest[:5]])), seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", type=Path, help="a folder that fuzz wrote")
    parser.add_argument("--cases", type=int, default=10)
    parser.add_argument("--cap", type=float, default=200,
                        help="the seconds that a tool gets for one case")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    originals = sorted(arguments.campaign.glob("findings/*/original.mlir"))
    originals = [path for path in originals
                 if assay("check", path, "--identify=false").returncode == 1]
    if not originals:
        parser.error(f"no finding under {arguments.campaign} fails")
    stride = max(1, len(originals) // arguments.cases)

    results: dict[str, list[Result]] = {
        "mlir-assay": [], "mlir-reduce": [], "cvise": []}
    print(f"{'finding':44} {'ops':>5}", *(f"{tool:>16}" for tool in results))

    def show(label: str, ops: object, row: Sequence[Result]) -> None:
        print(f"{label[:44]:44} {ops:>5}",
              *(f"{r.ops:5} in {r.seconds:5.1f} s" for r in row), flush=True)

    for original in originals[::stride][:arguments.cases]:
        for tool, column in results.items():
            column.append(reduce_with(tool, original, arguments.cap))
        show(original.parent.name, count_ops(original),
             [column[-1] for column in results.values()])
    show("median", "", [
        Result(statistics.median_high(r.ops for r in column),
               statistics.median(r.seconds for r in column))
        for column in results.values()])


if __name__ == "__main__":
    main()
