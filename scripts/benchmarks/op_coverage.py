#!/usr/bin/python3
"""Lists what the ops' definitions allow and generated programs never hold:
ops, attributes, enum cases, optional operands, extreme operands, and pairs of
a producer and its consumer."""

import argparse
import json
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DEFINITIONS = """
    Affine/IR/AffineOps Arith/IR/ArithOps Async/IR/AsyncOps
    Bufferization/IR/BufferizationOps ControlFlow/IR/ControlFlowOps
    Index/IR/IndexOps Linalg/IR/LinalgOps Linalg/IR/LinalgRelayoutOps
    Linalg/IR/LinalgStructuredOps Math/IR/MathOps MemRef/IR/MemRefOps
    SCF/IR/SCFOps Tensor/IR/TensorOps Vector/IR/VectorOps
""".split()
OP = re.compile(r'\s*(?:(%\w+)(?::\d+)? = )?"([\w.]+)"\(([^)]*)\)(.*)')
# Extreme operands are undefined as subscripts, sizes and the like.
BOUNDED = re.compile(r"(?i)indices|index$|offsets|sizes|strides|position|"
                     r"shape|low$|high$|tiles|basis|step|symbol")


@dataclass
class Definition:
    # Each attribute with the cases of its enum, if it has one.
    attributes: dict[str, list[str]] = field(default_factory=dict)
    # Each group of operands, with whether it may be empty and its description.
    operands: list[tuple[str, bool, str]] = field(default_factory=list)


@dataclass
class Seen:
    ops: Counter[str] = field(default_factory=Counter)
    properties: dict[str, set[str]] = field(
        default_factory=lambda: defaultdict(set))
    operands: set[tuple[str, str]] = field(default_factory=set)
    extremes: set[str] = field(default_factory=set)
    # The kind of the value, its producer and its consumer.
    pairs: set[tuple[str, str, str]] = field(default_factory=set)


def list_cases(records: dict[str, Any], attribute: dict[str, Any]
               ) -> list[str]:
    for key in ("baseAttr", "enum"):
        if attribute.get(key):
            return list_cases(records, records[attribute[key]["def"]])
    cases = [records[case["def"]] for case in attribute.get("enumerants", [])]
    return [f"{case['str']}={case['value']}" for case in cases]


def read_definitions(tblgen: str, include: Path) -> dict[str, Definition]:
    definitions = {}
    for name in DEFINITIONS:
        records = json.loads(subprocess.check_output(
            [tblgen, "--dump-json", "-I", include,
             include / f"mlir/Dialect/{name}.td"]))
        for op in (records[key] for key in records["!instanceof"]["Op"]):
            definition = Definition()
            for reference, argument in op["arguments"]["args"]:
                record = records[reference["def"]]
                if "constraint" in record:
                    record = records[record["constraint"]["def"]]
                classes = record["!superclasses"]
                if "Attr" in classes or "Property" in classes:
                    definition.attributes[argument] = list_cases(records,
                                                                 record)
                else:
                    definition.operands.append((
                        argument, bool({"Optional", "Variadic"} & {*classes}),
                        record["summary"]))
            dialect = records[op["opDialect"]["def"]]["name"]
            definitions[f"{dialect}.{op['opName']}"] = definition
    return definitions


def is_extreme(properties: str) -> bool:
    number = re.search(r"value = (?:dense<)?(\S+?)>? :", properties)
    if not number or not re.match(r"-?\d", number[1]):
        return False
    return number[1].startswith("0x") or abs(float(number[1])) >= 2**31 - 1


def count_groups(definition: Definition, operands: list[str], rest: str
                 ) -> list[int]:
    sizes = re.search(r"operandSegmentSizes = array<i32: ([^>]*)>", rest)
    if sizes:
        return [int(size) for size in sizes[1].split(",")]
    fixed = sum(not optional for _, optional, _ in definition.operands)
    return [len(operands) - fixed if optional else 1
            for _, optional, _ in definition.operands]


def read_program(text: str, definitions: dict[str, Definition], seen: Seen
                 ) -> None:
    """Reads twice, so that the second time a parameter is known to be extreme
    if an argument is. Opaque inputs are such parameters."""
    extreme_parameters: set[tuple[str, int]] = set()
    for _ in range(2):
        producers: dict[str, tuple[str, str]] = {}
        extremes: set[str] = set()
        function = ""
        for line in text.splitlines():
            if function and line.lstrip().startswith("^bb0"):
                extremes = {name for index, name
                            in enumerate(re.findall(r"%\w+", line))
                            if (function, index) in extreme_parameters}
            match = OP.match(line)
            function = ""
            if not match:
                continue
            result, op, listed, rest = match.groups()
            operands = re.findall(r"%\w+", listed)
            if symbol := re.search(r'sym_name = "(\w+)"', rest):
                function = symbol[1]
            if callee := re.search(r"callee = @(\w+)", rest):
                extreme_parameters |= {
                    (callee[1], index) for index, name in enumerate(operands)
                    if name in extremes}
            seen.ops[op] += 1
            seen.properties[op].add(rest.partition("}>")[0])
            if definition := definitions.get(op):
                for (name, _, _), count in zip(
                        definition.operands,
                        count_groups(definition, operands, rest)):
                    if count:
                        seen.operands.add((op, name))
            if extremes.intersection(operands):
                seen.extremes.add(op)
            seen.pairs |= {(*producers[name], op) for name in operands
                           if name in producers}
            if result:
                kind = re.search(r"-> \(?(tensor|vector|memref)<[^)]*\)?$",
                                 rest)
                producers.pop(result, None)
                if kind:
                    producers[result] = (kind[1], op)
                extremes.discard(result)
                if op.endswith(".constant") and is_extreme(rest):
                    extremes.add(result)


def find_gaps(op: str, definition: Definition, seen: Seen
              ) -> Iterator[tuple[str, str, bool]]:
    """Gives each kind of thing that the op can have, the thing, and whether it
    was seen."""
    text = "\n".join(seen.properties[op])
    for name, cases in definition.attributes.items():
        values = set(re.findall(
            rf"(?<!\w){name}(?= = ([^>\n]*)|[,\n]|$)", text))
        # A bit enum is there even if it is empty.
        yield "attributes", name, any(not value.endswith("<none")
                                      for value in values)
        for word, _, number in (case.partition("=") for case in cases):
            yield "enum cases", f"{name}={word}", any(
                word in re.findall(r"\w+", value.rpartition("<")[2])
                or value.startswith(f"{number} :") for value in values)
    for name, optional, _ in definition.operands:
        if optional:
            yield "optional operands", name, (op, name) in seen.operands
    if any(re.search(r"index|integer|float", summary)
           and not re.search(r"vector of|memref|tensor of|1-bit", summary)
           and not BOUNDED.search(name)
           for name, _, summary in definition.operands):
        yield "extreme operands", "", op in seen.extremes


def report(definitions: dict[str, Definition], seen: Seen) -> None:
    things: dict[str, dict[str, bool]] = defaultdict(dict)
    for op, definition in sorted(definitions.items()):
        things["ops"][op] = op in seen.ops
        if op in seen.ops:
            for kind, name, was_seen in find_gaps(op, definition, seen):
                things[kind][f"{op} {name}".strip()] = was_seen
    # Folders match an op with a producer of its own dialect.
    made = {(kind, producer) for kind, producer, _ in seen.pairs}
    taken = {(kind, consumer) for kind, _, consumer in seen.pairs}
    for kind, producer in sorted(made):
        for other, consumer in sorted(taken):
            if (kind == other and producer.startswith(kind)
                    and consumer.startswith(kind)):
                things["pairs"][f"{producer} > {consumer}"] = (
                    (kind, producer, consumer) in seen.pairs)
    for kind, found in things.items():
        print(f"{kind}: {sum(found.values())} of {len(found)}")
        for name, was_seen in found.items():
            if not was_seen:
                print(f"  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assay", help="the mlir-assay program")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22"))
    parser.add_argument("--count", type=int, default=2000,
                        help="programs of each profile")
    parser.add_argument("--profiles", default="mixed,schedule")
    args = parser.parse_args()
    definitions = read_definitions(args.llvm / "bin/llvm-tblgen",
                                   args.llvm / "include")
    seen = Seen()
    for profile in args.profiles.split(","):
        programs = subprocess.check_output(
            [args.assay, "gen", f"--profile={profile}",
             f"--count={args.count}"], text=True)
        # Splitting the input costs mlir-opt a new context for each program.
        nested = "".join(
            chunk.partition("{-#")[0].replace("#map", f"#m{index}_")
            .replace("#set", f"#s{index}_")
            for index, chunk in enumerate(programs.split("// -----")))
        generic = subprocess.check_output(
            [args.llvm / "bin/mlir-opt", "--mlir-disable-threading",
             "--mlir-print-op-generic", "--mlir-print-local-scope"],
            input=nested, text=True)
        for program in generic.split('\n  "builtin.module"'):
            read_program(program, definitions, seen)
    report(definitions, seen)


if __name__ == "__main__":
    main()
