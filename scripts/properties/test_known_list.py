"""Our known list excuses the bugs of the corpus, and no others."""

import pytest

from bug_table import read_header
from harness import ROOT, assay

KNOWN = ROOT / "corpus/known-bugs.txt"
HEADERS = {path: read_header(path) for path in ROOT.glob("corpus/*/*.mlir")}
CASES = sorted(path for path, header in HEADERS.items()
               if header["status"] == "known" and "intermittent" not in header)


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_only_its_own_entry_excuses_a_case(case, tmp_path):
    """Also the one check that the case still has its recorded signature."""
    signature, kind = HEADERS[case]["signature"], HEADERS[case]["kind"]
    entries = KNOWN.read_text().split("\n\n")
    others = [entry for entry in entries if entry.split()[0] != signature]
    assert len(others) == len(entries) - 1
    (tmp_path / "known.txt").write_text("\n\n".join(others))
    # Where a pass uses freed memory, how it fails varies with the heap.
    may_vary = kind in ("compiler-crash", "invalid-ir")
    # A signature does not depend on how long the hang was watched.
    flags = ["--timeout=0.5"] if kind == "compiler-hang" else []
    for _ in range(10 if may_vary else 1):
        result = assay("check", case, "--known", tmp_path / "known.txt",
                       *flags)
        if signature in result.stdout.split():
            break
    assert result.returncode == 1, result.stdout + result.stderr
    assert signature in result.stdout.split(), result.stdout


def test_the_whole_list_excuses_a_case():
    result = assay("check", CASES[0], "--known", KNOWN)
    assert result.returncode == 0, result.stdout + result.stderr
    assert HEADERS[CASES[0]]["signature"] in result.stdout.split()
