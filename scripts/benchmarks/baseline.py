#!/usr/bin/python3
"""Measures the gate that --baseline and --baseline-plugin make.

planted  five bugs and a harmless change of a plugin, one at a time
release  the linked MLIR against --baseline, by default its own mlir-opt
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import harness  # noqa: E402

# See tests/fuzz/Inputs/VersionedPass.cpp.
CHANGES = ["swapped-sub", "swapped-shift", "leak", "invalid", "crash",
           "harmless"]


def fuzz(out: Path, options: argparse.Namespace, stop_at_first: bool,
         *flags: harness.Argument) -> int:
    command: list[harness.Argument] = [
        harness.ASSAY, "fuzz", "--jobs", 1, "--seed", options.seed,
        "--time", options.time, "--out", out, *flags]
    before = harness.children_cpu_seconds()
    with subprocess.Popen(list(map(str, command)),
                          stdout=subprocess.DEVNULL) as campaign:
        while campaign.poll() is None:
            if stop_at_first and any(out.glob("findings/*/report.md")):
                campaign.terminate()
            time.sleep(0.1)
    summary = json.loads((out / "summary.json").read_text())
    print(f"{out.name}: status {campaign.returncode} after "
          f"{harness.children_cpu_seconds() - before:.1f} CPU seconds and "
          f"{summary['programs']} programs; {summary['old_failures']} old "
          "failures")
    for path in sorted(out.glob("findings/*/finding.json")):
        print("  {signature}, at {first_seen_cpu_seconds:.0f} s: {baseline}"
              .format(**json.loads(path.read_text())))
    return campaign.returncode


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["planted", "release"])
    parser.add_argument("--baseline", type=Path)
    parser.add_argument("--time", default="2m", help="of each campaign")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if options.part == "release":
            status = fuzz(folder / "release", options, False, "--baseline",
                          options.baseline or harness.stock_tool("mlir-opt"))
            return int(status > (1 if options.baseline else 0))

        plugin = harness.ASSAY.parent.parent / "lib/AssayVersionedPass.so"
        old, new = (shutil.copy(plugin, folder / f"{build}.so")
                    for build in ("old", "new"))
        num_wrong = 0
        for change in CHANGES:
            Path(f"{new}.has").write_text(change)
            status = fuzz(folder / change, options, True,
                          "--load-pass-plugin", new, "--baseline-plugin", old,
                          "--pass-pipeline", "versioned")
            num_wrong += status != (change != "harmless")
        return int(num_wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
