#!/usr/bin/env python3
"""Reduces a campaign's findings with mlir-assay, mlir-reduce and C-Vise.

The other two get `mlir-assay check` as their test, so all three keep the same
fault and stay free of undefined behaviour. Each is credited with the smallest
case that its test accepted within the cap on its CPU time.
"""

import argparse
import contextlib
import itertools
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
from harness import (ASSAY, Argument, assay,  # noqa: E402
                     children_cpu_seconds, execute, stock_tool)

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


def session_cpu_seconds(session: int) -> float:
    """Of the living processes, and of the children that they have reaped."""
    ticks = 0
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            fields = path.read_text().rpartition(")")[2].split()
            if int(fields[3]) == session:
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def run_capped(command: Sequence[Argument], folder: Path, cap: float) -> float:
    """Returns the CPU time, which a busy machine does not distort."""
    start = children_cpu_seconds()
    seconds = 0.0
    with subprocess.Popen(
            [str(word) for word in command], cwd=folder,
            env={**os.environ, "TMPDIR": str(folder)},
            start_new_session=True, stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and seconds < cap:
            time.sleep(0.5)
            seconds = session_cpu_seconds(process.pid)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    return max(seconds, children_cpu_seconds() - start)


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
                        help="the CPU seconds that a tool gets for one case")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    # Each test of a hang would take the whole time limit.
    originals = [
        path for path in sorted(
            arguments.campaign.glob("findings/*/original.mlir"))
        if not path.parent.name.startswith("compiler-hang")]
    stride = max(1, len(originals) // arguments.cases)
    failing = (path for first in range(stride)
               for path in originals[first::stride]
               if assay("check", path, "--identify=false").returncode == 1)
    originals = list(itertools.islice(failing, arguments.cases))
    if not originals:
        parser.error(f"no finding under {arguments.campaign} fails")

    results: dict[str, list[Result]] = {
        "mlir-assay": [], "mlir-reduce": [], "cvise": []}
    print(f"{'finding':44} {'ops':>5}", *(f"{tool:>16}" for tool in results))

    def show(label: str, ops: object, row: Sequence[Result]) -> None:
        print(f"{label[:44]:44} {ops:>5}",
              *(f"{r.ops:5} in {r.seconds:5.1f} s" for r in row), flush=True)

    for original in originals:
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
