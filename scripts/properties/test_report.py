"""The report as a browser sees it."""

import json
from html.parser import HTMLParser

import pytest

from browser import CHROMIUM, Browser
from campaigns import fuzz, read_json
from harness import assay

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
        if tag not in ("meta", "input"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self.open:
            element["text"] += data

    def find(self, tag, style=""):
        return [element for element in self.elements if element["tag"] == tag
                and element.get("class", "").startswith(style)]


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


def edit_json(path, **changes):
    path.write_text(json.dumps({**read_json(path), **changes}))


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """Three real findings or more, with markup wherever there is text."""
    folder = tmp_path_factory.mktemp("campaign")
    fuzz(folder, "--programs", 5, "--seed", 1)
    fuzz(folder, "--programs", 5, "--seed", 1, "--pass-pipeline",
         "planted-double-dealloc")
    fuzz(folder, "--programs", 1, "--seed", 1, "--pass-pipeline",
         "planted-crash")
    for finding in folder.glob("findings/*"):
        with open(finding / "report.md", "a") as report:
            report.write(f"</template>{MARKUP}\n")
        edit_json(finding / "finding.json", message=MARKUP, details=MARKUP,
                  expected="1 " + MARKUP, actual="2 " + MARKUP)
        case = finding / "reduced.mlir"
        case.write_bytes(f"// {MARKUP}".encode() + b"\xff\0\n"
                         + case.read_bytes())
    edit_json(folder / "summary.json", toolchain=MARKUP,
              inconclusive_reasons={MARKUP: 1234})
    signature = read_json(
        min(folder.glob("findings/double*/finding.json")))["signature"]
    (folder / "known.txt").write_text(
        f"{signature}\n  note: a|b {MARKUP}\n  link: javascript:alert(1)\n")
    return folder


@pytest.fixture(scope="module")
def address(campaign):
    result = assay("report", campaign, "--known", campaign / "known.txt")
    assert result.returncode == 1, result.stderr
    return (campaign / "report.html").as_uri()


def list_shown(browser):
    return browser.run("""[...document.querySelectorAll("details.finding")]
        .filter(f => f.checkVisibility()).map(f => f.dataset.kind)""")


def choose(browser, **values):
    for name, value in values.items():
        browser.run(f"""{{
            const field = document.getElementById("filters").elements.{name};
            field.value = {json.dumps(value)};
            field.dispatchEvent(new Event("input", {{bubbles: true}})); }}""")
    return set(list_shown(browser))


def test_filters(browser, address):
    browser.open(address)
    shown = list_shown(browser)
    assert shown.index("leak") < shown.index("compiler-crash")
    assert choose(browser, kind="leak") == {"leak"}
    assert choose(browser, status="known") == set()
    assert choose(browser, kind="") == {"double-free"}
    assert choose(browser, status="first seen in the last run") == {
        "compiler-crash"}
    assert choose(browser, status="",
                  **{"pass": "planted-drop-dealloc"}) == {"leak"}
    assert choose(browser, text="FUNC.func  double-dealloc",
                  **{"pass": ""}) == {"double-free"}
    assert choose(browser, text="") == set(shown)


def test_link_and_copy(browser, address, campaign):
    folder = min(campaign.glob("findings/double*"))
    finding = f"document.getElementById('{folder.name}')"
    browser.open(address)
    link = browser.run(f"{finding}.querySelector('a').href")
    assert link == f"{address}#{folder.name}"
    browser.open(link)
    assert browser.run(f"{finding}.open")

    # A link shows its finding even if a filter hides it.
    browser.open(address)
    assert choose(browser, kind="leak") == {"leak"}
    browser.run(f"""new Promise(done => {{
        addEventListener("hashchange", done);
        location.hash = "{folder.name}"; }}).then(() => 0)""")
    assert "double-free" in list_shown(browser)

    copied = browser.run(f"""new Promise(done => {{
        navigator.clipboard.writeText = async text => done(text);
        {finding}.querySelector("button").click(); }})""")
    assert copied == (folder / "report.md").read_text()


def test_page(browser, address, campaign):
    browser.open(address)
    page = Page(browser.run("document.documentElement.outerHTML"))

    assert len(page.find("script")) == 1 and not page.find("img")
    assert "; last run 2" in page.find("small")[0]["text"]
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
    assert len(page.find("pre", "diff")) == len(findings) - 1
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


def test_annotations(campaign):
    lines = assay("report", campaign, "--known", campaign / "known.txt",
                  "--annotations").stdout.splitlines()[:-1]
    assert len(lines) == len(list(campaign.glob("findings/*"))) - 1
    assert all(line.startswith("::error title=") for line in lines)
