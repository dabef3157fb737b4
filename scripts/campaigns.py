"""Small campaigns that are sure to find something, and checks of a folder."""

import json
from pathlib import Path
from typing import Any

from harness import ASSAY, Argument, assay

LIBRARIES = ASSAY.parent.parent / "lib"
FAULTY: list[Argument] = [
    "--jobs", 1, "--profile", "async", "--oracles", "steps",
    "--load-pass-plugin", LIBRARIES / "AssayPlantedFaults.so",
    "--pass-pipeline", "planted-drop-dealloc"]


def fuzz(folder: Path, *flags: Argument) -> None:
    result = assay("fuzz", *FAULTY, "--out", folder, *flags)
    assert result.returncode in (0, 1), result.stdout + result.stderr


def merge(out: Path, *folders: Path) -> Path:
    result = assay("merge", *folders, "--out", out)
    assert result.returncode == 0, result.stderr
    return out


def read_json(path: Path) -> Any:
    return json.loads(path.read_text())


def read_tree(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def read_whole_findings(campaign: Path) -> dict[str, Any]:
    """The records by signature. Fails if any file is missing or cut short."""
    records = {}
    for folder in campaign.glob("findings/*"):
        record = read_json(folder / "finding.json")
        records[record["signature"]] = record
        names = {path.name for path in folder.iterdir()}
        least = {"finding.json", "original.mlir"}
        most = least | {"reduced.mlir", "report.md", "repro.sh", "test.mlir"}
        assert (most if record["reduced"] else least) <= names, folder
        assert names <= most, folder
        for name in names & {"original.mlir", "reduced.mlir"}:
            assert (folder / name).read_text().rstrip().endswith("#-}"), name
    for path in [*campaign.glob("*.json*"), *campaign.glob("runs/*")]:
        read_json(path)
    assert not list(campaign.glob("inputs/*.tmp*"))
    return records
