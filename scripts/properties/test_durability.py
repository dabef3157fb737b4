"""Whatever happens to a campaign, its folder loses nothing."""

import json
import sys
import time

import pytest

from campaigns import FAULTY, fuzz, read_json, read_tree
from durability import UNSHARE, Campaign, kill_often
from harness import ROOT, assay, execute


def test_kills(tmp_path):
    kill_often(Campaign(tmp_path / "out", FAULTY), kills=6, max_seconds=1)


def test_full_disk(tmp_path):
    if execute([*UNSHARE, "mount", "-t", "tmpfs", "tmpfs",
                tmp_path]).returncode:
        pytest.skip("this user may not mount a tmpfs")
    result = execute([sys.executable, ROOT / "scripts/durability.py", "disk",
                      "--rounds", 3, "--planted"])
    assert result.returncode == 0, result.stderr


def test_second_writer_is_refused(tmp_path):
    folder, other = tmp_path / "out", tmp_path / "other"
    fuzz(other, "--programs", 1)
    campaign = Campaign(folder, FAULTY)
    process = campaign.start()
    try:
        while not list(folder.glob("findings/*")) and process.poll() is None:
            time.sleep(0.05)
        for command in [("fuzz", "--programs", 1), ("merge", other)]:
            result = assay(*command, "--out", folder)
            assert result.returncode == 2
            assert "another campaign is running" in result.stderr
        assert assay("report", folder, "-o", "-").returncode == 0
        assert assay("merge", folder, "--out", other).returncode == 0
    finally:
        process.terminate()
    campaign.finish(process)
    assert process.returncode == 1


def test_newer_format_is_refused_and_left_alone(tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    (folder / "summary.json").write_text(json.dumps({"format": 99}))
    before = read_tree(tmp_path)
    for command in [("fuzz", "--programs", 1, "--out", folder),
                    ("merge", folder, "--out", tmp_path / "merged"),
                    ("report", folder)]:
        result = assay(*command)
        assert result.returncode == 2
        assert f"'{folder}' is a campaign of format 99" in result.stderr
    assert read_tree(tmp_path) == before


def test_resuming_draws_new_programs(tmp_path):
    for _ in range(2):
        fuzz(tmp_path, "--programs", 2, "--seed", 5)
    summary = read_json(tmp_path / "summary.json")
    assert summary["streams"] == {"async 5 1/1": 4}
    assert summary["programs"] == summary["timeline"][-1]["programs"] == 4
