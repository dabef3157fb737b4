"""Prints a case with about OPS unrelated ops at the start of its main.

Usage: pad.py FILE OPS
"""

import sys
from pathlib import Path

STATEMENTS = """
  %pad{n} = memref.alloc() : memref<4xi64>
  %seed{n} = arith.constant {n} : i64
  affine.for %i = 0 to 4 {{
    %a = arith.index_cast %i : index to i64
    %b = arith.xori %a, %seed{n} : i64
    affine.store %b, %pad{n}[%i] : memref<4xi64>
  }}
  %kept{n} = affine.load %pad{n}[3] : memref<4xi64>
  vector.print %kept{n} : i64
  memref.dealloc %pad{n} : memref<4xi64>
"""
MAIN = "func.func @main() {"

padding = "".join(
    STATEMENTS.format(n=n) for n in range(int(sys.argv[2]) // 10))
print(Path(sys.argv[1]).read_text().replace(MAIN, MAIN + padding))
