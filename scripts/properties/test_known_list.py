"""Our known list excuses the bugs of the corpus, each by its own entry.

Every case costs a reduction, so all but a sample wait for ASSAY_NIGHTLY.
"""

import json
import os

from bug_table import read_header
from harness import ROOT, assay

KNOWN = ROOT / "corpus/known-bugs.txt"
HEADERS = {path: read_header(path) for path in ROOT.glob("corpus/*/*.mlir")}
CASES = sorted(path for path, header in HEADERS.items()
               if header["status"] == "known" and "intermittent" not in header)
SAMPLE = CASES[::1 if os.environ.get("ASSAY_NIGHTLY") else 30]


def check(cases, *flags):
    # A signature does not depend on how long a hang was watched.
    result = assay("check", "--json", "--timeout=0.5", *flags, *cases,
                   timeout=3600)
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(verdicts) == len(cases), result.stderr
    return result.returncode, verdicts


def varies_with_the_heap(case):
    return HEADERS[case]["kind"] in ("compiler-crash", "invalid-ir")


def test_without_a_list_a_case_is_new_and_has_its_signature():
    status, verdicts = check(SAMPLE)
    assert status == 1
    for case, verdict in zip(SAMPLE, verdicts):
        recorded = HEADERS[case]["signature"]
        assert not verdict.get("known")
        assert verdict.get("signature") == recorded or (
            varies_with_the_heap(case)
            and any(check([case])[1][0].get("signature") == recorded
                    for _ in range(10))), verdict


def test_every_signature_is_listed():
    listed = set(KNOWN.read_text().split())
    assert {HEADERS[case]["signature"] for case in CASES} <= listed


def test_a_case_is_excused_only_while_the_list_has_its_entry(tmp_path):
    cases = [case for case in SAMPLE if not varies_with_the_heap(case)]
    status, verdicts = check(cases, "--known", KNOWN)
    assert status == 0, verdicts

    entries = {verdict["listing"].split()[2].rstrip(":")
               for verdict in verdicts}
    places = {entry.split("+")[0] for entry in entries}
    others = [entry for entry in KNOWN.read_text().split("\n\n")
              if not places & {word.split("+")[0] for word in entry.split()}]
    (tmp_path / "known.txt").write_text("\n\n".join(others))
    status, verdicts = check(cases, "--known", tmp_path / "known.txt")
    assert status == 1
    assert not [verdict for verdict in verdicts if verdict.get("known")]
