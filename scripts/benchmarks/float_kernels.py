"""Small kernels of machine learning, as MLIR, for wrong_edits.py."""

import random
import re

SIZE = 16
DIGITS = {"bf16": 8, "f16": 11, "f32": 24, "f64": 53, "f80": 53}


def loop(body: str) -> str:
    """Stores what `body` makes of each element %v as %r."""
    return f"""affine.for %i = 0 to {SIZE} {{
      %v = affine.load %x[%i] : M
      {body}
      affine.store %r, %y[%i] : M
    }}"""


def fold(name: str, start: str, body: str) -> str:
    """Folds the elements %v with `body`, from the total %a to %r."""
    return f"""%{name} = affine.for %i = 0 to {SIZE}
        iter_args(%a = {start}) -> T {{
      %v = affine.load %x[%i] : M
      {body}
      affine.yield %r : T
    }}"""


# A statement is "RESULT = OP OPERANDS", of type T unless it gives one. #N is a
# constant of type T.
KERNELS = {
    "softmax": [
        fold("top", "#-1000.0", "%p = arith.cmpf ogt, %v, %a;"
             "%r = arith.select %p, %v, %a;"),
        fold("sum", "#0.0", "%d = arith.subf %v, %top; %e = math.exp %d;"
             "%r = arith.addf %a, %e;"),
        loop("%d = arith.subf %v, %top; %e = math.exp %d;"
             "%r = arith.divf %e, %sum;")],
    "layer_norm": [
        fold("sum", "#0.0", "%r = arith.addf %a, %v;"),
        "%mean = arith.mulf %sum, #0.0625;",
        fold("squares", "#0.0", "%d = arith.subf %v, %mean;"
             "%q = arith.mulf %d, %d; %r = arith.addf %a, %q;"),
        "%variance = arith.mulf %squares, #0.0625;"
        "%safe = arith.addf %variance, #0.0009765625;"
        "%scale = math.rsqrt %safe;",
        loop("%d = arith.subf %v, %mean; %r = arith.mulf %d, %scale;")],
    "rms_norm": [
        fold("squares", "#0.0", "%q = arith.mulf %v, %v fastmath<contract>;"
             "%r = arith.addf %a, %q fastmath<contract>;"),
        "%mean = arith.divf %squares, #16.0; %root = math.sqrt %mean;",
        loop("%r = arith.divf %v, %root;")],
    "gelu": [loop(
        "%q = arith.mulf %v, %v; %k = arith.mulf %q, #0.04296875;"
        "%l = arith.addf %k, #1.0; %m = arith.mulf %l, %v;"
        "%n = arith.mulf %m, #0.796875; %t = math.tanh %n;"
        "%u = arith.addf %t, #1.0; %h = arith.mulf %v, #0.5;"
        "%r = arith.mulf %h, %u;")],
    "swish": [loop(
        "%n = arith.mulf %v, #-1.0; %e = math.exp %n;"
        "%d = arith.addf %e, #1.0; %r = arith.divf %v, %d;")],
    "softplus": [loop(
        "%e = math.exp %v; %s = arith.addf %e, #1.0; %r = math.log %s;")],
    "elu": [loop(
        "%e = math.exp %v; %d = arith.subf %e, #1.0;"
        "%n = arith.mulf %d, #1.5; %p = arith.cmpf ogt, %v, #0.0;"
        "%r = arith.select %p, %v, %n;")],
    "requantize": [loop(
        "%t = math.tanh %v; %s = arith.mulf %t, #100.0;"
        "%w = math.roundeven %s; %q = arith.fptosi %w : T to i32;"
        "%c3 = arith.constant 3 : i32; %c5 = arith.constant 5 : i32;"
        "%c2 = arith.constant 2 : i32; %top = arith.constant 60 : i32;"
        "%m = arith.muli %q, %c3 : i32; %b = arith.addi %m, %c5 : i32;"
        "%h = arith.shrsi %b, %c2 : i32; %k = arith.minsi %h, %top : i32;"
        "%r = arith.sitofp %k : i32 to T;")],
}


def write_kernel(kernel: str, type_name: str, name: str, edit: int) -> str:
    body = "\n".join(KERNELS[kernel])
    body = re.sub(r"(=[^:;=]*);", r"\1 : T\n", body).replace(";", "\n")
    constants = sorted(set(re.findall(r"#[-\d.]+", body)))
    body = re.sub(r"#[-\d.]+", lambda m: f"%k{constants.index(m[0])}", body)
    text = "".join(f"%k{number} = arith.constant {constant[1:]} : T\n"
                   for number, constant in enumerate(constants))
    text = (f"func.func @{name}(%x: M, %y: M) "
            f"attributes {{wrong_edit = {edit}}} {{\n{text}{body}\nreturn\n}}")
    return with_type(text, type_name)


def with_type(text: str, type_name: str) -> str:
    text = re.sub(r"\bM\b", f"memref<{SIZE}x{type_name}>", text)
    return re.sub(r"\bT\b", type_name, text)


def write_main(names: list[str], type_name: str, scale: float,
               prints_bits: bool) -> str:
    """Calls each kernel on values that every type holds exactly."""
    draw = random.Random(1)
    values = [draw.choice([-1, 1]) * draw.randint(3, 60) / 16 * scale
              for _ in range(SIZE)]
    lines = ["func.func @main() {", "%x = memref.alloca() : M",
             "%y = memref.alloca() : M", "%one = arith.constant 1.0 : T"]
    for index, value in enumerate(values):
        lines += [f"%v{index} = arith.constant {value:.20e} : T",
                  f"affine.store %v{index}, %x[{index}] : M"]
    cast = {"f64": "arith.bitcast", "f80": "arith.truncf"}.get(
        type_name, "arith.extf")
    show = f"%w = {cast} %v : T to f64\n" + (
        "%b = arith.bitcast %w : f64 to i64\nvector.print %b : i64"
        if prints_bits else "vector.print %w : f64")
    for name in names:
        lines += [
            f"affine.for %i = 0 to {SIZE} {{ affine.store %one, %y[%i] : M }}",
            f"func.call @{name}(%x, %y) : (M, M) -> ()",
            f"affine.for %i = 0 to {SIZE} {{\n%v = affine.load %y[%i] : M",
            show + "\n}"]
    return with_type("\n".join(lines + ["return\n}"]), type_name)
