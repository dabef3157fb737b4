#!/usr/bin/python3
"""Times the merge of many copies of a campaign, each as a run of its own."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from campaigns import merge, read_json  # noqa: E402
from harness import children_cpu_seconds  # noqa: E402


def clone(source: Path, target: Path) -> None:
    """Files are linked, but for those that name a run."""
    shutil.copytree(source, target, copy_function=os.link)
    names = {}
    for run in list(target.glob("runs/*.json")):
        names[run.stem] = f"{run.stem}-{target.name}"
        run.rename(run.with_stem(names[run.stem]))
    for record in target.glob("findings/*/finding.json"):
        text = record.read_text()
        for old, new in names.items():
            text = text.replace(old, new)
        record.unlink()
        record.write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", type=Path)
    parser.add_argument("--shards", type=int, default=1000)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        source = merge(work / "source", arguments.campaign)
        shards = [work / str(number) for number in range(arguments.shards)]
        for shard in shards:
            clone(source, shard)
        start, start_cpu = time.monotonic(), children_cpu_seconds()
        out = merge(work / "out", *shards)
        seconds = time.monotonic() - start
        one, total = (read_json(f / "summary.json") for f in (source, out))
        assert total["programs"] == len(shards) * one["programs"]
        print(f"{len(shards)} shards, each with "
              f"{len(list(source.glob('findings/*')))} findings, "
              f"{len(list(source.glob('inputs/*')))} inputs and "
              f"{one['coverage']} features: {seconds:.1f} s, of which "
              f"{children_cpu_seconds() - start_cpu:.1f} s CPU")


if __name__ == "__main__":
    main()
