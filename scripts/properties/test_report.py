"""The report as a browser sees it."""

import json
import os
import shutil
from html.parser import HTMLParser

import pytest

from campaigns import fuzz, read_json
from harness import assay, execute

MARKUP = "</pre></code><script>document.write('ran')</script><img src=x>&amp;"


class Page(HTMLParser):
    """The elements of a document, each with all the text inside it."""

    def __init__(self, text):
        super().__init__()
        self.elements, self.open = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        element = {"tag": tag, "text": "", **dict(attributes)}
        self.elements.append(element)
        if tag != "meta":
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self.open:
            element["text"] += data

    def find(self, tag, style=""):
        return [element for element in self.elements if element["tag"] == tag
                and element.get("class", "").startswith(style)]


def browse(path, profile):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not installed")
    result = execute([
        chromium, "--headless", "--disable-gpu", "--disable-quic",
        "--no-first-run", "--disable-background-networking",
        "--disable-component-update", "--disable-sync",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
        f"--user-data-dir={profile}", "--dump-dom", path.as_uri()])
    assert result.returncode == 0, result.stderr
    return Page(result.stdout)


def edit_json(path, **changes):
    path.write_text(json.dumps({**read_json(path), **changes}))


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """Two real findings or more, with markup wherever there is text."""
    folder = tmp_path_factory.mktemp("campaign")
    fuzz(folder, "--programs", 5, "--seed", 1)
    fuzz(folder, "--programs", 5, "--seed", 1, "--pass-pipeline",
         "planted-double-dealloc")
    for finding in folder.glob("findings/*"):
        edit_json(finding / "finding.json", message=MARKUP, details=MARKUP,
                  expected="1 " + MARKUP, actual="2 " + MARKUP)
        case = finding / "reduced.mlir"
        case.write_bytes(f"// {MARKUP}".encode() + b"\xff\0\n"
                         + case.read_bytes())
    edit_json(folder / "summary.json", toolchain=MARKUP,
              inconclusive_reasons={MARKUP: 1234})
    signature = read_json(min(folder.glob("findings/*/*.json")))["signature"]
    (folder / "known.txt").write_text(
        f"{signature}\n  note: a|b {MARKUP}\n  link: javascript:alert(1)\n")
    return folder


def test_page(campaign, tmp_path):
    result = assay("report", campaign, "--known", campaign / "known.txt")
    assert result.returncode == 1, result.stderr
    page = browse(campaign / "report.html", tmp_path)

    assert not page.find("script") and not page.find("img")
    assert not any("src" in element or element.get("href", "#")[0] != "#"
                   for element in page.elements)
    findings = page.find("details", "finding")
    styles = [finding["class"].split()[1] for finding in findings]
    assert styles == ["new"] * (len(list(campaign.glob("findings/*"))) - 1) + [
        "known"]
    for finding in findings:
        for text in [f"Expected1 {MARKUP}", f"Actual2 {MARKUP}",
                     f"Reduced program// {MARKUP}", "func.func @main"]:
            assert text in finding["text"]
    assert len(page.find("pre", "diff")) == len(findings)
    for tag in ["ins", "del"]:
        assert any("memref.dealloc" in line["text"] for line in page.find(tag))

    # Both curves rise from the axis, which is at the bottom of the picture.
    curves = [curve["d"] for curve in page.find("path", "curve")]
    assert len(curves) == 2
    for curve in curves:
        axis = float(curve.split()[1].split("H")[0])
        assert float(curve.rpartition("V")[2].split("H")[0]) < axis
    rows = [row["text"] for row in page.find("tr")]
    assert MARKUP + "1,234" in rows
    assert any(row.startswith("planted-drop-dealloc") for row in rows)


def test_job_summary(campaign):
    text = assay("report", campaign, "--known", campaign / "known.txt",
                 "--markdown", "-").stdout
    assert text.index("### New findings") < text.index("### Known bugs")
    assert r"a\|b \</pre\>" in text
    assert "<" not in text.replace(r"\<", "") and "javascript" not in text
