#!/usr/bin/python3
"""Times the native and emitc oracles against stock tools, on generated cases.

The stock side gets only the passes that each program needs. A program counts
only if both sides run it to the end. Our side is all of `check`: it also
parses the case and interprets the source.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import harness  # noqa: E402

PROFILES = ("async", "reduction", "bufferize", "mixed")
HEADER = "oracle  profile    programs  stock ms  ours ms  ratio"

# A pass, and a pattern for the programs that need it.
Road = Sequence[tuple[str, str]]

TO_LOOPS: Road = [
    ("lower-affine", r"affine\."),
    ("convert-elementwise-to-linalg", r"(arith|math)\.(?!constant).*tensor<"),
    ("one-shot-bufferize{bufferize-function-boundaries "
     "allow-return-allocs-from-loops}", "tensor<"),
    ("convert-bufferization-to-memref", r"bufferization\.(clone|dealloc)"),
    ("convert-linalg-to-loops", r"linalg\.|tensor<"),
]
TO_LLVM: Road = [
    *TO_LOOPS,
    ("func.func(lower-vector-multi-reduction)", r"vector\.multi_reduction"),
    ("convert-vector-to-scf", "vector<"),
    ("expand-strided-metadata", r"tensor<|subview|_shape"),
    ("lower-affine", r"tensor<|vector<|subview|_shape"),
    ("async-func-to-async-runtime", r"async\.func"),
    ("async-to-async-runtime", r"async\."),
    ("convert-scf-to-cf", ""),
    ("convert-async-to-llvm", r"async\."),
    ("convert-vector-to-llvm", "vector<"),
    ("convert-to-llvm", ""),
    ("reconcile-unrealized-casts", ""),
]
TO_EMITC: Road = [
    *TO_LOOPS,
    ("arith-expand", r"arith\.(min|max|ceildiv|floordiv)"),
    ("convert-math-to-emitc", r"math\."),
    ("convert-to-emitc", ""),
    ("reconcile-unrealized-casts", ""),
]

C_PRELUDE = "".join(
    f"#include <{name}.h>\n"
    for name in ("math", "stdbool", "stddef", "stdint", "stdio", "stdlib")
) + '#define print(x) printf("%g\\n", (double)(x))\n'


def lower(program: str, road: Road) -> str:
    passes = ",".join(name for name, need in road if re.search(need, program))
    return harness.execute(
        [harness.stock_tool("mlir-opt"),
         f"--pass-pipeline=builtin.module({passes})"], program).stdout


def run_with_runner(program: str, folder: Path) -> bool:
    try:
        return harness.execute(
            [harness.stock_tool("mlir-runner"), "-O0",
             "--entry-point-result=void", harness.runner_libraries()],
            lower(program, TO_LLVM), timeout=10).returncode == 0
    except subprocess.TimeoutExpired:
        # The stock async runtime deadlocks now and then.
        return False


def run_as_c(program: str, folder: Path) -> bool:
    program = re.sub(r"vector\.print (%\S+) : (\w+)",
                     r'emitc.call_opaque "print"(\1) : (\2) -> ()', program)
    lowered = re.sub(r"builtin\.unrealized_conversion_cast(?=.*size_t)",
                     "emitc.cast", lower(program, TO_EMITC))
    text = harness.execute(
        [harness.stock_tool("mlir-translate"), "--mlir-to-cpp"], lowered)
    binary = folder / "case"
    source = (C_PRELUDE + "#define main entry\n" + text.stdout
              + "#undef main\nint main(void) { entry(); }\n")
    return text.returncode == 0 and harness.execute(
        [*os.environ.get("CC", "cc").split(), "-xc", "-", "-o", binary, "-lm",
         "-fsanitize=address,undefined"], source
    ).returncode == 0 and harness.execute([binary]).returncode == 0


def check(cases: Sequence[str], *flags: str) -> tuple[list[bool], float]:
    """Tells for each case whether it passes, and the CPU time for all."""
    start = harness.children_cpu_seconds()
    result = harness.assay("check", "-", "--json", "--identify=false", *flags,
                           stdin="// -----\n".join(cases))
    seconds = harness.children_cpu_seconds() - start
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    if len(verdicts) != len(cases):
        sys.exit(f"check failed: {result.stderr}")
    return [verdict["verdict"] == "pass" for verdict in verdicts], seconds


class Comparison(NamedTuple):
    """The cases whose programs both sides ran, and the CPU time of each."""

    cases: list[str]
    stock_seconds: list[float]
    our_seconds: float

    def share(self) -> float:
        return self.our_seconds / sum(self.stock_seconds)


def compare(profile: str, count: int, oracle: str,
            run_stock: Callable[[str, Path], bool]) -> Comparison:
    """Measures one profile, and prints its row."""
    flags = [f"--oracles={oracle}", "--pass-pipeline=", "--route=0"]
    cases = harness.assay("gen", "--profile", profile, "--count",
                          count).stdout.split("// -----\n")
    kept = []
    stock = []
    with tempfile.TemporaryDirectory() as folder:
        for case, passes in zip(cases, check(cases, *flags)[0]):
            start = harness.children_cpu_seconds()
            if passes and run_stock(case.split("{-#")[0], Path(folder)):
                stock.append(harness.children_cpu_seconds() - start)
                kept.append(case)
    if not kept:
        sys.exit(f"no program of the {profile} profile runs on both sides")

    result = Comparison(kept, stock, check(kept, *flags)[1])
    print(f"{oracle:7} {profile:10} {len(kept):8} "
          f"{1000 * sum(stock) / len(kept):9.1f} "
          f"{1000 * result.our_seconds / len(kept):8.1f}  "
          f"1/{1 / result.share():.1f}", flush=True)
    return result


def compare_native(count: int) -> list[Comparison]:
    results = [compare(profile, count, "native", run_with_runner)
               for profile in PROFILES]
    mean = statistics.mean(result.share() for result in results)
    print(f"native, mean of the ratios: 1/{1 / mean:.1f}")
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=100,
                        help="how many to generate for each profile")
    parser.add_argument("--oracle", choices=["native", "emitc"],
                        help="time only this one")
    options = parser.parse_args()

    print(HEADER)
    if options.oracle != "emitc":
        compare_native(options.programs)
    if options.oracle != "native":
        compare("emitc", options.programs, "emitc", run_as_c)


if __name__ == "__main__":
    main()
