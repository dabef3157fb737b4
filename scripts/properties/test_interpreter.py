"""Checks the interpreter against a Python model and against mlir-runner."""

import itertools
import math
import struct
from fractions import Fraction
from typing import Callable, NamedTuple, Optional, Sequence

from hypothesis import given, settings
from hypothesis import strategies as st

import harness


class Statement(NamedTuple):
    """Ops that define %r, with `#` where a name needs a unique suffix."""
    ops: str
    type: str
    expected: Optional[int]


def make_program(statements: Sequence[Statement]) -> str:
    body = "\n".join(
        f"{statement.ops}\nvector.print %r# : {statement.type}".replace(
            "#", f"_{number}") for number, statement in enumerate(statements))
    return f"func.func @main() {{\n{body}\nreturn\n}}"


def interpret(program: str) -> str:
    run = harness.assay("run", "-", stdin=program)
    assert run.returncode == 0, run.stderr
    return run.stdout


def check_against_model(statements: Sequence[Statement]) -> None:
    """The defined ones print the model's value, and another one faults."""
    defined = [each for each in statements if each.expected is not None]
    undefined = [each for each in statements if each.expected is None][:1]
    run = harness.assay("run", "-", stdin=make_program(defined + undefined))
    assert run.returncode == len(undefined), (run.stderr, undefined)
    printed = run.stdout.split()
    assert len(printed) == len(defined), run.stderr
    for statement, text in zip(defined, printed):
        assert int(text) == statement.expected, statement


# Integers


def signed(value: int, width: int) -> int:
    value %= 1 << width
    return value - (value >> (width - 1) << width)


def as_printed(value: Optional[int], width: int) -> Optional[int]:
    if value is None:
        return None
    return value % 2 if width == 1 else signed(value, width)


def fits(value: int, width: int) -> Optional[int]:
    return value if value == signed(value, width) else None


Model = Callable[[int, int, int], Optional[int]]


def dividing(rounding: Callable[[Fraction], int]) -> Model:
    return lambda a, b, w: fits(rounding(Fraction(a, b)), w) if b else None


SIGNED: dict[str, Model] = {
    "addi {}": lambda a, b, w: a + b,
    "subi {}": lambda a, b, w: a - b,
    "muli {}": lambda a, b, w: a * b,
    "addi {} overflow<nsw>": lambda a, b, w: fits(a + b, w),
    "muli {} overflow<nsw>": lambda a, b, w: fits(a * b, w),
    "divsi {}": dividing(math.trunc),
    "ceildivsi {}": dividing(math.ceil),
    "floordivsi {}": dividing(math.floor),
    "remsi {}":
        lambda a, b, w: a - b * math.trunc(Fraction(a, b)) if b else None,
    "minsi {}": lambda a, b, w: min(a, b),
    "maxsi {}": lambda a, b, w: max(a, b),
    "shrsi {}": lambda a, b, w: a >> b if 0 <= b < w else None,
    "shli {} overflow<nsw>":
        lambda a, b, w: fits(a << b, w) if 0 <= b < w else None,
}
UNSIGNED: dict[str, Model] = {
    "andi {}": lambda a, b, w: a & b,
    "ori {}": lambda a, b, w: a | b,
    "xori {}": lambda a, b, w: a ^ b,
    "subi {} overflow<nuw>": lambda a, b, w: a - b if a >= b else None,
    "divui {}": lambda a, b, w: a // b if b else None,
    "divui {} exact": lambda a, b, w: a // b if b and a % b == 0 else None,
    "ceildivui {}": lambda a, b, w: -(-a // b) if b else None,
    "remui {}": lambda a, b, w: a % b if b else None,
    "minui {}": lambda a, b, w: min(a, b),
    "maxui {}": lambda a, b, w: max(a, b),
    "shli {}": lambda a, b, w: a << b if b < w else None,
    "shrui {}": lambda a, b, w: a >> b if b < w else None,
}


def boundaries(width: int) -> st.SearchStrategy[int]:
    edges = [0, width, 1 << (width - 1), 1 << (width // 2)]
    return st.builds(lambda edge, offset: int(edge + offset) % (1 << width),
                     st.sampled_from(edges), st.integers(-2, 2))


@st.composite
def integer_statements(draw: st.DrawFn,
                       widths: Sequence[int]) -> list[Statement]:
    """Every op on one pair of operands."""
    width = draw(st.sampled_from(widths))
    a, b = draw(boundaries(width)), draw(boundaries(width))
    sa, sb = signed(a, width), signed(b, width)
    t = f"i{width}"
    setup = f"%a# = arith.constant {a} : {t}\n%b# = arith.constant {b} : {t}\n"
    models = {f"%r# = arith.{op.format('%a#, %b#')}": model(x, y, width)
              for table, x, y in ((SIGNED, sa, sb), (UNSIGNED, a, b))
              for op, model in table.items()}
    models["%l#, %r# = arith.mulsi_extended %a#, %b#"] = sa * sb >> width
    models["%l#, %r# = arith.mului_extended %a#, %b#"] = a * b >> width
    models["%r# = math.ctlz %a#"] = width - a.bit_length()
    models["%r# = math.ctpop %a#"] = bin(a).count("1")
    statements = [Statement(f"{setup}{op} : {t}", t, as_printed(value, width))
                  for op, value in models.items()]
    statements += [
        Statement(f"{setup}%r# = arith.cmpi {predicate}, %a#, %b# : {t}", "i1",
                  int(holds))
        for predicate, holds in [("slt", sa < sb), ("sge", sa >= sb),
                                 ("ule", a <= b), ("ne", a != b)]]
    return list(draw(st.permutations(statements)))


def flatten(groups: Sequence[Sequence[Statement]]) -> list[Statement]:
    return list(itertools.chain.from_iterable(groups))


@given(st.lists(integer_statements([1, 2, 7, 8, 32, 63, 64, 65, 128, 200]),
                min_size=6, max_size=6))
def test_integer_ops_match_the_model(groups: list[list[Statement]]) -> None:
    check_against_model(flatten(groups))


# Floats

FORMATS = {"f16": ("e", 16, 10), "f32": ("f", 32, 23), "f64": ("d", 64, 52)}


def to_float(bits: int, name: str) -> float:
    code, width, _ = FORMATS[name]
    return float(struct.unpack(code, bits.to_bytes(width // 8, "little"))[0])


def to_bits(value: float, name: str) -> int:
    try:
        packed = struct.pack("<" + FORMATS[name][0], value)
    except OverflowError:
        return to_bits(math.copysign(math.inf, value), name)
    return int.from_bytes(packed, "little", signed=True)


@st.composite
def float_statements(draw: st.DrawFn) -> list[Statement]:
    name = draw(st.sampled_from(list(FORMATS)))
    _, width, digits = FORMATS[name]
    magnitudes = st.sampled_from([
        0, 1, 1 << digits, to_bits(1, name), to_bits(1, name) + 1,
        to_bits(2.5, name), to_bits(128, name), to_bits(math.inf, name) - 1,
        to_bits(math.inf, name)])
    bits = [draw(magnitudes) | draw(st.integers(0, 1)) << (width - 1)
            for _ in range(2)]
    a, b = (to_float(each, name) for each in bits)
    setup = "".join(f"%{operand}# = arith.constant {each:#x} : {name}\n"
                    for operand, each in zip("ab", bits))
    ordered = sorted([a, b], key=lambda x: (x, math.copysign(1, x)))
    models = {"addf": a + b, "subf": a - b, "mulf": a * b,
              "divf": a / b if b else math.nan,
              "minimumf": ordered[0], "maximumf": ordered[1]}
    statements = [
        Statement(f"{setup}%x# = arith.{op} %a#, %b# : {name}\n"
                  f"%r# = arith.bitcast %x# : {name} to i{width}",
                  f"i{width}", to_bits(value, name))
        for op, value in models.items() if not math.isnan(value)]
    return statements + [
        Statement(f"{setup}%r# = arith.cmpf ole, %a#, %b# : {name}", "i1",
                  int(a <= b)),
        Statement(f"{setup}%r# = arith.fptosi %a# : {name} to i8", "i8",
                  fits(math.trunc(a), 8) if math.isfinite(a) else None)]


@given(st.lists(float_statements(), min_size=10, max_size=10))
def test_float_ops_match_the_model(groups: list[list[Statement]]) -> None:
    check_against_model(flatten(groups))


# Slices and views

VIEW = "memref<?x?xi32, strided<[?, ?], offset: ?>>"
SQUARE = [[6 * row + column for column in range(6)] for row in range(6)]


@st.composite
def ranges(draw: st.DrawFn, size: int) -> range:
    first = draw(st.integers(0, size - 1))
    stride = draw(st.integers(1, 3))
    most = len(range(first, size, stride))
    count = most - draw(st.integers(0, most - 1))
    return range(first, first + count * stride, stride)


def constants(**values: int) -> str:
    return "".join(f"%{name}# = arith.constant {value} : index\n"
                   for name, value in values.items())


@st.composite
def view_statements(draw: st.DrawFn) -> list[Statement]:
    """Reads an element of a slice of slices, of a tensor and of a memref."""
    matrix, depth = SQUARE, draw(st.integers(1, 3))
    tensor = (f"%c# = arith.constant dense<{SQUARE}> : tensor<6x6xi32>\n"
              "%v0# = tensor.cast %c# : tensor<6x6xi32> to tensor<?x?xi32>\n")
    memref = (f"%c# = arith.constant dense<{SQUARE}> : vector<6x6xi32>\n"
              f"%m# = memref.alloca() : memref<6x6xi32>\n{constants(z=0)}"
              "vector.transfer_write %c#, %m#[%z#, %z#]"
              " : vector<6x6xi32>, memref<6x6xi32>\n"
              f"%v0# = memref.cast %m# : memref<6x6xi32> to {VIEW}\n")
    for n in range(depth):
        rows, columns = draw(ranges(len(matrix))), draw(ranges(len(matrix[0])))
        matrix = [[matrix[row][column] for column in columns] for row in rows]
        sizes = constants(**{f"h{n}": len(rows), f"w{n}": len(columns)})
        operands = (f"%v{n}#[{rows.start}, {columns.start}] [%h{n}#, %w{n}#] "
                    f"[{rows.step}, {columns.step}]")
        tensor += (f"{sizes}%v{n + 1}# = tensor.extract_slice {operands}"
                   " : tensor<?x?xi32> to tensor<?x?xi32>\n")
        memref += (f"{sizes}%v{n + 1}# = memref.subview {operands}"
                   f" : {VIEW} to {VIEW}\n")

    i = draw(st.integers(0, len(matrix)))
    j = draw(st.integers(0, len(matrix[0]) - 1))
    at = constants(i=i, j=j)
    expected = matrix[i][j] if i < len(matrix) else None
    return list(draw(st.permutations([
        Statement(f"{tensor}{at}%r# = tensor.extract %v{depth}#[%i#, %j#]"
                  " : tensor<?x?xi32>", "i32", expected),
        Statement(f"{memref}{at}%t# = memref.transpose %v{depth}# "
                  f"(i, j) -> (j, i) : {VIEW} to {VIEW}\n"
                  f"%r# = memref.load %t#[%j#, %i#] : {VIEW}", "i32",
                  expected)])))


@given(st.lists(view_statements(), min_size=6, max_size=6))
def test_views_match_the_model(groups: list[list[Statement]]) -> None:
    check_against_model(flatten(groups))


# Stock MLIR

LOWERING = [
    "--one-shot-bufferize", "--convert-vector-to-scf=full-unroll",
    "--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf",
    "--convert-vector-to-llvm", "--convert-to-llvm",
    "--reconcile-unrealized-casts"]


def lowers_directly(statement: Statement) -> bool:
    """Skips what MLIR expands first, and a remainder that x86 traps on."""
    return statement.expected is not None and not (
        "ceildiv" in statement.ops or "floordiv" in statement.ops
        or "remsi" in statement.ops and statement.expected == 0)


@settings(max_examples=8)
@given(st.lists(integer_statements([1, 7, 8, 32, 63, 64]) | float_statements()
                | view_statements(), min_size=10, max_size=10))
def test_output_is_that_of_mlir_runner(groups: list[list[Statement]]) -> None:
    program = make_program(list(filter(lowers_directly, flatten(groups))))
    lowered = harness.execute([harness.stock_tool("mlir-opt"), *LOWERING],
                              program)
    assert lowered.returncode == 0, lowered.stderr
    stock = harness.execute(
        [harness.stock_tool("mlir-runner"), "-O0", "--entry-point-result=void",
         harness.runner_libraries()], lowered.stdout)
    assert stock.returncode == 0, stock.stderr
    assert interpret(program) == stock.stdout
