#!/usr/bin/python3
"""Counts how many generated cases of a profile get as far as being run.

Each case goes through its own random pipeline and then one back end. A case
that a fault of the compiler stops on the way is counted apart, and so are the
programs of the emitc profile that try the edge of what C can express.
"""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from harness import assay  # noqa: E402

CHUNK = 500
STOPPING_KINDS = {
    "invalid-ir", "lowering-failure", "compiler-crash", "compiler-hang"}
# A returned buffer or index, a buffer of rank 0, or a global of indices.
EDGE_OF_C = re.compile(r"func\.func .*\) -> .*(memref|index)|memref<[a-z]"
                       r"|memref\.global .*index>")


def classify(verdict: dict[str, str]) -> tuple[str, str]:
    """The outcome, and what is behind it."""
    if verdict["verdict"] == "pass":
        return "ran", ""
    if verdict["verdict"] == "inconclusive":
        reason = re.sub(r"\d+", "N", verdict["reason"])[:100]
        at_fault = reason.startswith(("the source", "the harness"))
        return "our fault" if at_fault else "not lowered", reason
    if "does not compile as C++" in verdict["message"]:
        return "ran", "runs as C, but does not compile as C++"
    stopped = verdict["kind"] in STOPPING_KINDS
    return ("stopped by a finding" if stopped else "ran",
            f"{verdict['kind']} in {verdict['pass']}")


def survey(profile: str, seeds: int,
           flags: list[str]) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    oracle = "emitc" if profile == "emitc" else "native"
    for first in range(0, seeds, CHUNK):
        count = min(CHUNK, seeds - first)
        cases = assay("gen", "--profile", profile, "--seed", first,
                      "--count", count).stdout
        result = assay("check", "-", "--json", "--identify=false",
                       f"--oracles={oracle}", *flags, stdin=cases,
                       timeout=3600)
        lines = result.stdout.splitlines()
        if len(lines) != count:
            sys.exit(f"seeds from {first} do not verify:\n{result.stderr}")
        for case, line in zip(cases.split("// -----\n"), lines):
            outcome, cause = classify(json.loads(line))
            if profile == "emitc" and EDGE_OF_C.search(case):
                outcome += ", at the edge"
            counts[outcome, cause] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to 'mlir-assay check'.")
    parser.add_argument("profiles", nargs="+")
    parser.add_argument("--seeds", type=int, default=10000)
    arguments, flags = parser.parse_known_args()

    status = 0
    for profile in arguments.profiles:
        counts = survey(profile, arguments.seeds, flags)
        for outcome in sorted({outcome for outcome, _ in counts}):
            causes = Counter({cause: count for (key, cause), count
                              in counts.items() if key == outcome})
            total = sum(causes.values())
            print(f"{profile}: {outcome}: {total} "
                  f"({total / arguments.seeds:.1%})")
            for cause, count in causes.most_common(8):
                if cause:
                    print(f"  {count:6} {cause}")
            status |= outcome.startswith("our fault")
        sys.stdout.flush()
    return status


if __name__ == "__main__":
    sys.exit(main())
