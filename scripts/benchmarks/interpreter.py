#!/usr/bin/python3
"""Compares the interpreter with mlir-runner -O0, and shows how it scales.

Each time is CPU time, less that of the same command on the smallest size, so
that neither start-up nor compilation counts.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import harness  # noqa: E402

LOWERING = [
    "--lower-affine", "--async-to-async-runtime",
    "--async-runtime-ref-counting", "--convert-async-to-llvm",
    "--convert-scf-to-cf", "--convert-vector-to-llvm", "--convert-to-llvm",
    "--reconcile-unrealized-casts"]


def matmul(rows: int) -> str:
    left = f"memref<{rows}x100xf32>"
    return f"""func.func @main() {{
  %one = arith.constant 1.0 : f32
  %a = memref.alloc() : {left}
  %b = memref.alloc() : memref<100x100xf32>
  %c = memref.alloc() : {left}
  affine.for %j = 0 to 100 {{
    affine.for %k = 0 to 100 {{
      affine.store %one, %b[%j, %k] : memref<100x100xf32>
    }}
    affine.for %i = 0 to {rows} {{
      affine.store %one, %a[%i, %j] : {left}
      affine.store %one, %c[%i, %j] : {left}
    }}
  }}
  affine.parallel (%i, %j) = (0, 0) to ({rows}, 100) {{
    affine.for %k = 0 to 100 {{
      %x = affine.load %a[%i, %k] : {left}
      %y = affine.load %b[%k, %j] : memref<100x100xf32>
      %z = affine.load %c[%i, %j] : {left}
      %p = arith.mulf %x, %y : f32
      %s = arith.addf %z, %p : f32
      affine.store %s, %c[%i, %j] : {left}
    }}
  }}
  %r = affine.load %c[0, 0] : {left}
  vector.print %r : f32
  memref.dealloc %a : {left}
  memref.dealloc %b : memref<100x100xf32>
  memref.dealloc %c : {left}
  return
}}"""


def stencil(size: int) -> str:
    row = f"memref<{size + 2}xi32>"
    return f"""func.func @sweep(%in: {row}, %out: {row}) {{
  affine.for %i = 1 to {size + 1} {{
    %l = affine.load %in[%i - 1] : {row}
    %m = affine.load %in[%i] : {row}
    %r = affine.load %in[%i + 1] : {row}
    %s = arith.addi %l, %m : i32
    %t = arith.addi %s, %r : i32
    affine.store %t, %out[%i] : {row}
  }}
  return
}}
func.func @main() {{
  %a = memref.alloc() : {row}
  %b = memref.alloc() : {row}
  affine.for %i = 0 to {size + 2} {{
    %v = arith.index_cast %i : index to i32
    affine.store %v, %a[%i] : {row}
    affine.store %v, %b[%i] : {row}
  }}
  affine.for %t = 0 to 5 {{
    func.call @sweep(%a, %b) : ({row}, {row}) -> ()
    func.call @sweep(%b, %a) : ({row}, {row}) -> ()
  }}
  %r = affine.load %a[1] : {row}
  vector.print %r : i32
  memref.dealloc %a : {row}
  memref.dealloc %b : {row}
  return
}}"""


def task_tree(leaves: int) -> str:
    return f"""func.func @count(%n: i64) -> !async.value<i64> {{
  %one = arith.constant 1 : i64
  %leaf = arith.cmpi eq, %n, %one : i64
  cf.cond_br %leaf, ^leaf, ^inner
^leaf:
  %t, %v = async.execute -> !async.value<i64> {{ async.yield %n : i64 }}
  return %v : !async.value<i64>
^inner:
  %u, %w = async.execute -> !async.value<i64> {{
    %half = arith.shrui %n, %one : i64
    %rest = arith.subi %n, %half : i64
    %left = func.call @count(%half) : (i64) -> !async.value<i64>
    %right = func.call @count(%rest) : (i64) -> !async.value<i64>
    %x = async.await %left : !async.value<i64>
    %y = async.await %right : !async.value<i64>
    %sum = arith.addi %x, %y : i64
    async.yield %sum : i64
  }}
  return %w : !async.value<i64>
}}
func.func @main() {{
  %n = arith.constant {leaves} : i64
  %v = call @count(%n) : (i64) -> !async.value<i64>
  %r = async.await %v : !async.value<i64>
  vector.print %r : i64
  return
}}"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(command: Sequence[harness.Argument]) -> Cost:
    """The least of three runs."""
    costs = []
    for _ in range(3):
        with subprocess.Popen([str(word) for word in command], text=True,
                              stdout=subprocess.PIPE) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"failed: {command}")
        costs.append(Cost(usage.ru_utime + usage.ru_stime,
                          usage.ru_maxrss / 1024, output))
    return min(costs)


def interpret(program: str, folder: Path) -> Cost:
    (folder / "source.mlir").write_text(program)
    return measure([harness.ASSAY, "run", folder / "source.mlir"])


def run_stock(program: str, folder: Path) -> Cost:
    lowered = harness.execute([harness.stock_tool("mlir-opt"), *LOWERING],
                              program)
    if lowered.returncode != 0:
        sys.exit(lowered.stderr)
    (folder / "lowered.mlir").write_text(lowered.stdout)
    return measure([harness.stock_tool("mlir-runner"), "-O0",
                    "--entry-point-result=void", harness.runner_libraries(),
                    folder / "lowered.mlir"])


def compare(make: Callable[[int], str], size: int, folder: Path) -> None:
    base, small, large = (interpret(make(n), folder)
                          for n in (1, size // 10, size))
    stock_base, stock = (run_stock(make(n), folder) for n in (1, size))
    if large.output != stock.output:
        sys.exit(f"{make.__name__}: {large.output!r} != {stock.output!r}")
    ours = large.seconds - base.seconds
    theirs = stock.seconds - stock_base.seconds
    print(f"{make.__name__:10} {ours:9.3f} {theirs:9.3f} {ours / theirs:6.1f}"
          f" {ours / (small.seconds - base.seconds):9.1f}"
          f" {small.megabytes:8.0f} {large.megabytes:8.0f}")


def main() -> None:
    print("           run (s)   stock (s)  ratio  10x costs  MB (1x) MB (10x)")
    with tempfile.TemporaryDirectory() as folder:
        compare(matmul, 1000, Path(folder))
        compare(stencil, 1_000_000, Path(folder))
        compare(task_tree, 100_000, Path(folder))


if __name__ == "__main__":
    main()
