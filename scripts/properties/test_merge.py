"""A merge is a union of campaigns."""

import itertools
import json
import shutil
import signal
import subprocess

import pytest
from hypothesis import given, settings, strategies as st

from campaigns import (
    FAULTY, fuzz, merge, read_json, read_tree, read_whole_findings)
from durability import Campaign, kill_at_rename
from harness import ASSAY, ROOT, assay, execute

COUNTERS = ["programs", "passed", "failed", "pass_checks", "cpu_seconds"]


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    folders = [tmp_path_factory.mktemp("shard") for _ in range(3)]
    for number, folder in enumerate(folders, start=1):
        fuzz(folder, "--programs", 3, "--shard", f"{number}/3")
    return folders


@pytest.fixture(scope="module")
def merged(shards, tmp_path_factory):
    return merge(tmp_path_factory.mktemp("merged"), *shards)


def count_cases(*campaigns):
    return sum(record["count"] for campaign in campaigns
               for record in read_whole_findings(campaign).values())


def test_everything_is_joined(shards, merged):
    summary = read_json(merged / "summary.json")
    for key in COUNTERS:
        assert summary[key] == sum(
            read_json(shard / "summary.json")[key] for shard in shards)
    assert count_cases(merged) == count_cases(*shards) > 0

    def features(campaign):
        for gaps in read_json(campaign / "coverage.json").values():
            yield from itertools.accumulate(int(g, 16) for g in gaps.split())

    def inputs(campaign):
        return read_tree(campaign / "inputs").items()

    for items in [features, inputs, read_whole_findings]:
        union = set().union(*map(items, shards))
        assert union and sorted(items(merged)) == sorted(union)


@settings(max_examples=8)
@given(order=st.permutations(range(3)), split=st.integers(1, 3),
       repeats=st.lists(st.integers(0, 2), max_size=2),
       in_place=st.booleans())
def test_order_grouping_and_repeats_do_not_matter(
        shards, merged, tmp_path_factory, order, split, repeats, in_place):
    folders = [shards[index] for index in order + repeats]
    part = merge(tmp_path_factory.mktemp("part"), *folders[:split])
    out = part if in_place else tmp_path_factory.mktemp("whole")
    assert read_tree(merge(out, *folders[split:], part)) == read_tree(merged)


def test_shared_history_counts_once(merged, tmp_path):
    nights = [tmp_path / "1", tmp_path / "2"]
    for folder in nights:
        shutil.copytree(merged, folder)
        fuzz(folder, "--programs", 2, "--shard", folder.name + "/3")
    out = merge(tmp_path / "out", *nights, merged)
    summary = read_json(out / "summary.json")
    assert summary["programs"] == 9 + 2 + 2
    assert sorted(summary["streams"].values()) == [3, 5, 5]
    assert count_cases(out) == count_cases(*nights) - count_cases(merged)
    for key in ["programs", "cpu_seconds", "coverage"]:
        values = [point[key] for point in summary["timeline"]]
        assert values == sorted(values) and values[-1] == summary[key]


def test_a_reduced_finding_does_not_come_back_unreduced(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    campaign = Campaign(old, FAULTY)
    for renames in range(2, 100):
        campaign.finish(campaign.start(environment=kill_at_rename(renames)))
        if read_whole_findings(old):
            break
    [unreduced] = read_whole_findings(old)
    assert "/unreduced-" in unreduced
    shutil.copytree(old, new)
    fuzz(new, "--programs", 1)
    assert unreduced not in read_whole_findings(merge(old, new))
    assert count_cases(old) == count_cases(new)


def test_a_killed_merge_can_be_run_again(shards, merged, tmp_path):
    for renames in range(1, 15):
        out = tmp_path / str(renames)
        shutil.copytree(shards[0], out)
        killed = subprocess.run([ASSAY, "merge", *shards[1:], "--out", out],
                                env=kill_at_rename(renames))
        assert killed.returncode == -signal.SIGKILL
        read_whole_findings(out)
        assert read_tree(merge(out, *shards[1:])) == read_tree(merged)


@pytest.mark.parametrize("pattern", [
    "summary.json", "coverage.json", "runs/*", "findings/*/finding.json"])
def test_damage_is_named_before_anything_is_written(shards, tmp_path, pattern):
    broken = shutil.copytree(shards[0], tmp_path / "broken")
    victim = min(broken.glob(pattern))
    for text in [victim.read_text()[:40], json.dumps([1]), "[" * 10**6]:
        victim.write_text(text)
        result = assay("merge", shards[1], broken, "--out", tmp_path / "out")
        assert result.returncode == 2 and str(victim) in result.stderr
        assert not (tmp_path / "out").exists()


def test_ci_report_gates_on_the_known_list(shards, merged, tmp_path):
    known, page = tmp_path / "known.txt", tmp_path / "job.md"

    def run(*folders):
        return execute(["env", f"MLIR_ASSAY={ASSAY}", f"ASSAY_KNOWN={known}",
                        f"GITHUB_STEP_SUMMARY={page}", ROOT / "ci/report",
                        tmp_path / "out", *folders]).returncode

    known.write_text("format 1\n")
    assert run(*shards) == 1
    assert "### New findings" in page.read_text()
    known.write_text("\n".join(read_whole_findings(merged)))
    assert run(*shards) == 0
    assert run(*shards, tmp_path / "never-started") == 2
