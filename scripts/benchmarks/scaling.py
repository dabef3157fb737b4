#!/usr/bin/python3
"""Compares `check` on a file with one of ten times the kernels or chunks."""

import argparse
import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import harness  # noqa: E402

MAX_RATIO = 13
KERNEL = """
func.func @kernel{0}(%m: memref<?xi32>, %i: index, %x: i32) -> i32 {{
  %a = arith.constant {0} : i32
  %b = arith.addi %a, %a : i32
  %y = memref.load %m[%i] : memref<?xi32>
  %z = arith.xori %y, %b : i32
  memref.store %x, %m[%i] : memref<?xi32>
  return %z : i32
}}
"""


def measure(count: int, separator: str, oracles: str) -> float:
    """The CPU time to check so many kernels, all of which must pass."""
    text = ("// RUN: mlir-opt %s -split-input-file -canonicalize"
            + separator.join(KERNEL.format(n) for n in range(count)))
    start = harness.children_cpu_seconds()
    result = harness.assay("check", "-", "--json", f"--oracles={oracles}",
                           stdin=text)
    seconds = harness.children_cpu_seconds() - start
    passed = sum(kernel["verdict"] == "pass" and kernel["compared"] > 0
                 for line in result.stdout.splitlines()
                 for kernel in json.loads(line)["kernels"])
    if passed != count:
        sys.exit(f"only {passed} of {count} kernels pass\n{result.stderr}")
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100,
                        help="the kernels of the smaller file")
    parser.add_argument("--oracles", default="steps,native")
    arguments = parser.parse_args()
    ratios = []
    for name, separator in [("kernels", ""), ("chunks", "// -----")]:
        small, large = (measure(count, separator, arguments.oracles)
                        for count in (arguments.count, 10 * arguments.count))
        ratios.append(large / small)
        print(f"{arguments.count} {name}: {small:.2f} s; ten times as many: "
              f"{large:.2f} s, {ratios[-1]:.1f} times as much")
    return 0 if max(ratios) <= MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
