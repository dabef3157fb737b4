#!/usr/bin/env python3
"""Reduces the findings of a campaign afresh, and runs their repro.sh."""

import argparse
import collections
import json
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Sequence

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from harness import assay, children_cpu_seconds, execute  # noqa: E402


def describe(values: Sequence[float]) -> str:
    ninetieth = sorted(values)[(len(values) * 9 - 1) // 10]
    return (f"median {statistics.median(values):.3g}, "
            f"90% at most {ninetieth:.3g}, largest {max(values):.3g}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaigns", type=Path, nargs="+",
                        help="folders that fuzz wrote")
    originals = [path for campaign in parser.parse_args().campaigns
                 for path in sorted(campaign.glob("findings/*/original.mlir"))]

    sizes, times = [], []
    faults: collections.Counter[str] = collections.Counter()
    for original in originals:
        with tempfile.TemporaryDirectory() as name:
            start = children_cpu_seconds()
            run = assay("reduce", original, "--json", "-o", f"{name}/out.mlir",
                        "--finding-dir", name)
            if run.returncode:
                print(run.stderr, end="")
                continue
            times.append(children_cpu_seconds() - start)
            finding = json.loads(run.stdout)
            sizes.append(finding["ops"])
            script = execute([f"{name}/repro.sh"])
        by_ir = "FAULT: the pass gives the IR" in script.stdout
        faults["not shown" if script.returncode != 1 else
               "shown by the IR" if by_ir else "shown by a run"] += 1
        print(f"{sizes[-1]:4} ops {times[-1]:6.2f} s  repro.sh exits "
              f"{script.returncode}  {finding['signature']}", flush=True)

    if not sizes:
        parser.error("no finding could be reduced")
    print(f"{len(sizes)} findings of {len(originals)}")
    print("ops:", describe(sizes))
    print("CPU seconds:", describe(times))
    print("repro.sh:", dict(faults))


if __name__ == "__main__":
    main()
