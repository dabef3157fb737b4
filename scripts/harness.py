"""What the properties and the benchmarks share: our binary and stock tools."""

import functools
import os
import resource
import subprocess
from pathlib import Path
from typing import Optional, Sequence, Union

ROOT = Path(__file__).resolve().parent.parent
ASSAY = Path(os.environ.get("MLIR_ASSAY", ROOT / "build/bin/mlir-assay"))

Argument = Union[str, int, Path]


@functools.cache
def llvm_prefix() -> Path:
    """The installation that holds the stock tools and runner libraries."""
    if "LLVM_PREFIX" in os.environ:
        return Path(os.environ["LLVM_PREFIX"])
    return Path(execute(["llvm-config-22", "--prefix"]).stdout.strip())


def stock_tool(name: str) -> Path:
    return llvm_prefix() / "bin" / name


def runner_libraries() -> str:
    """The --shared-libs flag of mlir-runner, for printing and for async."""
    names = ["runner_utils", "c_runner_utils", "async_runtime"]
    return "--shared-libs=" + ",".join(
        str(min((llvm_prefix() / "lib").glob(f"libmlir_{name}.so*")))
        for name in names)


def execute(command: Sequence[Argument], stdin: Optional[str] = None,
            timeout: float = 600) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [str(word) for word in command], input=stdin or "", timeout=timeout,
        capture_output=True, text=True, errors="replace", check=False)


def assay(*arguments: Argument, stdin: Optional[str] = None,
          timeout: float = 600) -> "subprocess.CompletedProcess[str]":
    return execute([ASSAY, *arguments], stdin, timeout)


def children_cpu_seconds() -> float:
    """The CPU time of all child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
