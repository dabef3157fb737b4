#!/usr/bin/python3
"""Runs clang-tidy on source files, but not twice on the same text.

A clean result is remembered under a hash of the file, of the project's headers
that it includes, of the configuration and of clang-tidy's version.
"""

import argparse
import functools
import hashlib
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import ROOT, execute

TIDY = "clang-tidy-22"
CACHE = (Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
         / "mlir-assay" / "tidy")


@functools.cache
def hash_with_includes(path: Path) -> str:
    text = path.read_text()
    parts = [text]
    for name in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        parts += [hash_with_includes(folder / name)
                  for folder in (ROOT, path.parent)
                  if (folder / name).is_file()]
    return hashlib.sha256("".join(parts).encode()).hexdigest()


def is_clean(source: Path, build: Path, setup: str) -> bool:
    key = setup + hash_with_includes(source)
    mark = CACHE / hashlib.sha256(key.encode()).hexdigest()
    if mark.exists():
        return True
    result = execute([TIDY, "--quiet", "-p", build, source,
                      f"--load={build}/lib/AssayTidyScope.so"])
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    sources = [path.resolve() for path in arguments.sources]

    setup = (execute([TIDY, "--version"]).stdout
             + (ROOT / ".clang-tidy").read_text())
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(
            lambda source: is_clean(source, build, setup), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
