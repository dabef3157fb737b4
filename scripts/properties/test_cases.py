"""Any seed and any bytes give a case that is valid, defined and stable."""

import json

from hypothesis import given, settings, strategies as st

from harness import assay, execute, stock_tool

profiles = st.sampled_from(
    ["async", "reduction", "bufferize", "mixed", "emitc"])
seeds = st.integers(0, 2**64 - 1)


def generate(profile, *flags):
    result = assay("gen", "--profile", profile, *flags)
    assert result.returncode == 0, result.stderr
    return result.stdout


@settings(max_examples=10)
@given(profiles, seeds)
def test_a_seed_gives_one_case_that_stock_tools_read(profile, seed):
    case = generate(profile, "--seed", seed)
    assert generate(profile, "--seed", seed) == case
    assert execute([stock_tool("mlir-opt")], case).returncode == 0


@given(profiles, st.binary(max_size=2000))
def test_any_bytes_give_a_defined_program(tmp_path, profile, data):
    path = tmp_path / "bytes"
    path.write_bytes(data)
    result = assay("check", "-", "--json", "--oracles=steps",
                   "--pass-pipeline=builtin.module()",
                   stdin=generate(profile, "--from-bytes", path))
    assert json.loads(result.stdout)["verdict"] == "pass", result.stdout


@settings(max_examples=10)
@given(seeds, st.integers(1, 1000))
def test_output_does_not_depend_on_the_schedule(seed, schedule):
    case = generate("async", "--seed", seed)
    first = assay("run", "-", stdin=case)
    second = assay("run", "-", "--schedule-seed", schedule, stdin=case)
    assert first.stdout and first.stdout == second.stdout


@given(st.text(alphabet="(){},= \"'cse.funcbiltmod", max_size=30))
def test_any_pipeline_text_ends_in_an_exit_status(text):
    result = assay("check", "-", "--oracles=steps", f"--pass-pipeline={text}",
                   stdin="func.func @main() { return }")
    assert result.returncode in (0, 2, 3)
    assert result.returncode != 2 or "error: " in result.stderr
