#!/usr/bin/python3
"""Plants wrong edits in float kernels, and counts those that `check` finds.

Stock tools alone say which edits matter: those that move a result by more than
16 times the kernel's own rounding error, which a run in f64 gives. Exits with
1 if such an edit passes, if under 95% are found, or if an unedited kernel does
not pass.
"""

import argparse
import collections
import itertools
import json
import math
import struct
import sys
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from float_kernels import (  # noqa: E402
    DIGITS, KERNELS, SIZE, write_kernel, write_main)
from harness import (  # noqa: E402
    ASSAY, assay, execute, runner_libraries, stock_tool)

PLUGIN = f"--load-pass-plugin={ASSAY.parent.parent}/lib/AssayWrongEdit.so"
# More than any kernel has. The rest change nothing.
MAX_EDITS = 28
INEXACT = [
    "func.func(affine-super-vectorize"
    "{virtual-vector-size=4 vectorize-reductions})",
    "math-uplift-to-fma",
    "func.func(affine-parallelize{parallel-reductions})",
    "arith-emulate-unsupported-floats{source-types=f16,bf16},"
    "math-extend-to-supported-types{extra-types=f80}"]
LOWERING = ("lower-affine,convert-vector-to-scf,lower-affine,"
            "convert-scf-to-cf,convert-vector-to-llvm,convert-math-to-llvm,"
            "convert-to-llvm,reconcile-unrealized-casts")


@dataclass(frozen=True)
class Setting:
    kernel: str
    type_name: str
    scale: float
    pipeline: str


def list_settings() -> list[Setting]:
    places = itertools.cycle(
        ["wrong-edit"] + [f"wrong-edit,{each}" for each in INEXACT[:2]]
        + [f"{each},wrong-edit" for each in INEXACT])
    return [Setting(kernel, type_name, scale, next(places))
            for kernel in KERNELS for type_name in DIGITS
            for scale in (1, 2.0**-10, 4 if type_name == "f16" else 16)]


def run_stock(setting: Setting, type_name: str,
              edits: range) -> list[list[float]]:
    """The results of the kernel after each edit."""
    names = [f"kernel{number}" for number in range(len(edits))]
    program = "\n".join(
        [write_kernel(setting.kernel, type_name, name, edit)
         for name, edit in zip(names, edits)]
        + [write_main(names, type_name, setting.scale, prints_bits=True)])
    lowered = execute(
        [stock_tool("mlir-opt"), PLUGIN, "--mlir-disable-threading",
         f"--pass-pipeline=builtin.module({setting.pipeline},{LOWERING})"],
        program)
    # The conversion leaves this on casts, and mlir-runner cannot read it.
    readable = lowered.stdout.replace(
        "{fastmath = #arith.fastmath<contract>}", "")
    ran = execute([stock_tool("mlir-runner"), "--entry-point-result=void",
                   runner_libraries()], readable)
    values = [struct.unpack("d", struct.pack("q", int(word)))[0]
              for word in ran.stdout.split()]
    if len(values) != len(edits) * SIZE:
        sys.exit(f"error: stock tools fail on {setting}:\n"
                 f"{lowered.stderr[:500]}{ran.stderr[:500]}")
    return [values[start:start + SIZE]
            for start in range(0, len(values), SIZE)]


def find_harmful_edits(setting: Setting) -> list[int]:
    right, *edited = run_stock(setting, setting.type_name,
                               range(-1, MAX_EDITS))
    # The error of a wide type is that of f32, scaled.
    digits = DIGITS[setting.type_name]
    narrow = right if digits <= 24 else run_stock(setting, "f32",
                                                  range(-1, 0))[0]
    exact = run_stock(setting, "f64", range(-1, 0))[0]
    error = max(abs(a - b) for a, b in zip(narrow, exact)
                if math.isfinite(a)) * 2.0**min(0, 24 - digits)

    def differs(a: float, b: float) -> bool:
        if not math.isfinite(a) or not math.isfinite(b):
            return str(a) != str(b)
        return abs(a - b) > 16 * (error + abs(a) * 2.0**-digits)

    return [edit for edit, results in enumerate(edited)
            if any(map(differs, right, results))]


def check(setting: Setting, edits: list[int], *flags: str) -> list[str]:
    main = write_main(["kernel"], setting.type_name, setting.scale, False)
    chunks = [write_kernel(setting.kernel, setting.type_name, "kernel", edit)
              + "\n" + main for edit in edits]
    result = assay("check", "-", "--json", "--identify=false", PLUGIN,
                   f"--pass-pipeline=builtin.module({setting.pipeline})",
                   *flags, stdin="\n// -----\n".join(chunks))
    verdicts = [json.loads(line)["verdict"]
                for line in result.stdout.splitlines()]
    if len(verdicts) != len(edits):
        sys.exit(f"error: no verdicts for {setting}:\n{result.stderr}")
    return verdicts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N",
                        help="take only every Nth kernel, type and scale")
    counts: collections.Counter[str] = collections.Counter()
    false_alarms = 0
    settings = list_settings()[::parser.parse_args().every]
    for setting in settings:
        unedited = check(setting, [-1])[0]
        if unedited != "pass":
            false_alarms += 1
            print(f"{unedited} without an edit: {setting}", flush=True)
        edits = find_harmful_edits(setting)
        verdicts = check(setting, edits, "--oracles=steps") if edits else []
        counts.update(verdicts)
        for edit, verdict in zip(edits, verdicts):
            if verdict != "finding":
                print(f"{verdict} with edit {edit}: {setting}", flush=True)
    total = sum(counts.values())
    print(f"{total} harmful edits: {counts['finding']} found, "
          f"{counts['inconclusive']} inconclusive, {counts['pass']} passed")
    print(f"{len(settings) - false_alarms} of {len(settings)} unedited pass")
    return int(counts["pass"] > 0 or false_alarms > 0
               or not counts["finding"] >= 0.95 * total > 0)


if __name__ == "__main__":
    sys.exit(main())
