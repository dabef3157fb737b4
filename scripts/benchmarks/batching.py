#!/usr/bin/python3
"""Compares `check --opt` on many cases at once with one process a case."""

import argparse
import json
import re
import sys
import tempfile
from pathlib import Path
from typing import Callable

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import harness  # noqa: E402

# A finding would add the time of its reduction, and this pass has none.
PIPELINE = "--pass-pipeline=builtin.module(cse)"


def measure(work: Callable[[], object]) -> float:
    start = harness.children_cpu_seconds()
    work()
    return harness.children_cpu_seconds() - start


def write_cases(folder: Path, count: int) -> list[Path]:
    text = harness.assay("gen", "--count", count).stdout
    paths = []
    for index, case in enumerate(text.split("// -----\n")):
        paths.append(folder / f"{index}.mlir")
        paths[-1].write_text(re.sub(r"(?s)\{-#.*#-\}", "", case))
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--opt", default=harness.stock_tool("mlir-opt"))
    parser.add_argument("--cases", type=int, default=256)
    parser.add_argument("--sample", type=int, default=16,
                        help="how many cases to run one by one")
    arguments = parser.parse_args()

    def check(paths: list[Path], oracles: str) -> None:
        result = harness.assay("check", *paths, "--opt", arguments.opt,
                               PIPELINE, f"--oracles={oracles}", "--json")
        verdicts = [json.loads(line)["verdict"]
                    for line in result.stdout.splitlines()]
        # A run that judges nothing would be the fastest.
        if (len(verdicts) != len(paths)
                or verdicts.count("inconclusive") > len(paths) // 10):
            sys.exit(f"too few verdicts:\n{result.stdout}{result.stderr}")

    with tempfile.TemporaryDirectory() as folder:
        paths = write_cases(Path(folder), arguments.cases)
        sample = paths[:arguments.sample]
        bare = sum(
            measure(lambda: harness.execute([arguments.opt, path, PIPELINE]))
            for path in sample) / len(sample)
        print(f"mlir-opt alone, one process a case: {bare * 1e3:.1f} ms")
        for oracles in ["steps", "steps,native"]:
            batched = measure(lambda: check(paths, oracles)) / len(paths)
            single = sum(measure(lambda: check([path], oracles))
                         for path in sample) / len(sample)
            print(f"--oracles={oracles}: {batched * 1e3:.1f} ms a case in "
                  f"batches, {single * 1e3:.1f} ms one by one: "
                  f"{single / batched:.1f} times faster")


if __name__ == "__main__":
    main()
