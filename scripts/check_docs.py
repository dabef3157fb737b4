#!/usr/bin/python3
"""Checks the links, source paths and flags that Markdown pages show."""

import argparse
import functools
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import ROOT
from pages import FENCED, read_commands

FLAG = re.compile(r"(?<![\w-])--(\w[\w-]*)")
# The scripts that hand their flags to a command.
WRAPPERS = {"ci/fuzz": "fuzz", "ci/replay": "replay",
            "ci/slurm/submit": "fuzz"}


@functools.cache
def read_help(*command: str) -> str:
    return subprocess.run(["mlir-assay", *command, "--help"], check=True,
                          capture_output=True, text=True).stdout


def list_commands() -> list[str]:
    return re.findall(r"^  (\w+) +- ", read_help(), re.MULTILINE)


def list_anchors(page: Path) -> list[str]:
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in titles]


def check_link(page: Path, link: str) -> Iterator[str]:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not target.exists() or anchor and anchor not in list_anchors(target):
        yield f"the link {link} leads nowhere"


def check_path(code: str) -> Iterator[str]:
    """A word in capitals is a placeholder, and build/ may lie elsewhere."""
    word = code.split()[0]
    top = word.split("/")[0]
    if (re.fullmatch(r"\w+/[\w./-]*", word) and top != "build"
            and not re.search(r"/[A-Z]+(/|$)", word)
            and (ROOT / top).is_dir() and not (ROOT / word).exists()):
        yield f"there is no {word}"


def check_flags(code: str) -> Iterator[str]:
    """A lone flag may be any command's. Other programs are passed over."""
    first, *rest = code.split()
    if first.endswith("-assay") and rest:
        first = rest[0]
    first = WRAPPERS.get(first, first)
    commands = [command for command in list_commands()
                if first == command or first.startswith("--")]
    known = FLAG.findall("".join(map(read_help, commands)))
    for flag in FLAG.findall(code):
        if commands and flag not in known:
            owner = commands[0] if len(commands) == 1 else "mlir-assay"
            yield f"{owner} has no --{flag}"


def check_page(page: Path) -> Iterator[str]:
    text = page.read_text()
    prose = FENCED.sub("", text)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)",
                           re.sub(r"`[^`]+`", "", prose)):
        yield from check_link(page, link)
    codes = re.findall(r"`([^`]+)`", prose)
    codes += [command.text for command in read_commands(text)]
    for code in filter(str.strip, codes):
        yield from check_path(code)
        # A changelog also names the flags that are gone.
        if page.name != "CHANGELOG.md":
            yield from check_flags(code)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, nargs="+")
    problems = [f"{page}: {problem}" for page in parser.parse_args().pages
                for problem in check_page(page)]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
