#!/usr/bin/python3
"""Runs the commands in the code blocks of Markdown pages.

Each page gets a fresh folder and one shell, so a command may build on those
above it. A command must exit with 0 and print the lines that the page shows,
in order. The rules say what else holds for it; see tests/docs/Inputs.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Optional

from harness import ROOT
from pages import Command, read_commands

PAGE_SECONDS = 600


@dataclass
class Rule:
    commands: list[str]
    replace: dict[str, str] = field(default_factory=dict)
    append: str = ""
    status: Optional[list[int]] = None
    needs: str = ""
    before: str = ""
    after: str = ""
    covered_by: str = ""
    not_run: str = ""

    def excuses(self) -> bool:
        return bool(self.covered_by or self.not_run)

    def matches(self, pattern: str, command: Command) -> bool:
        """An excuse takes no wildcards, so a changed command loses it."""
        return (command.text == pattern if self.excuses()
                else fnmatchcase(command.text, pattern))


@dataclass
class Step:
    """A command, the rules that match it, and the stem of its result files."""
    command: Command
    rules: list[Rule]
    stem: Path

    def get_file(self, suffix: str) -> Path:
        return self.stem.with_suffix(suffix)

    def write_script(self) -> str:
        def record(code: str, suffix: str) -> str:
            log, status = (shlex.quote(str(self.get_file(name)))
                           for name in (".log", suffix))
            return f"{{ {code}\n}} >> {log} 2>&1; echo $? >> {status}\n"

        text = self.command.text
        for rule in self.rules:
            for placeholder, word in rule.replace.items():
                text = text.replace(placeholder, word)
            text += " " + rule.append
        needs = " && ".join(rule.needs or "true" for rule in self.rules)
        return "".join([
            f"if {needs or 'true'}; then\n",
            *(record(rule.before, ".before")
              for rule in self.rules if rule.before),
            record(text, ".status"),
            *(record(rule.after, ".after")
              for rule in self.rules if rule.after),
            f"else touch {shlex.quote(str(self.get_file('.skipped')))}; fi\n"])

    def read(self, suffix: str) -> str:
        file = self.get_file(suffix)
        return file.read_text(errors="replace") if file.exists() else ""

    def find_problem(self) -> Optional[str]:
        allowed = next((rule.status for rule in reversed(self.rules)
                        if rule.status), [0])
        if set(self.read(".before").split()) - {"0"}:
            return "its 'before' fails"
        if not self.read(".status"):
            return "does not end"
        if (status := int(self.read(".status"))) not in allowed:
            return f"exits with {status}, not one of {allowed}"
        printed = iter(self.read(".log").splitlines())
        for line in self.command.shown_output:
            if line not in printed:
                return f"does not print '{line}'"
        if set(self.read(".after").split()) - {"0"}:
            return "its 'after' fails"
        return None


def run_page(page: Path, rules: list[Rule], setup: Path,
             folder: Path) -> Iterator[str]:
    steps: list[Step] = []
    for command in read_commands(page.read_text()):
        own = [rule for rule in rules
               if any(rule.matches(text, command) for text in rule.commands)]
        if not any(rule.excuses() for rule in own):
            steps.append(Step(command, own, folder / str(len(steps))))
    if not steps:
        return
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "work").mkdir(parents=True)
    script = folder / "script.sh"
    script.write_text(f"set -e\n. {shlex.quote(str(setup))}\nset +e\n"
                      + "".join(step.write_script() for step in steps))
    subprocess.run(["timeout", str(PAGE_SECONDS), "bash", script], check=False,
                   cwd=folder / "work", stdin=subprocess.DEVNULL)
    for step in steps:
        if step.get_file(".skipped").exists():
            print(f"{page}: {step.command.text}: skipped")
        elif problem := step.find_problem():
            yield (f"{page}: {step.command.text}: {problem}\n"
                   + step.read(".log")[-2000:])


def check_rules(rules: list[Rule], pages: list[Path]) -> Iterator[str]:
    commands = [command for page in pages
                for command in read_commands(page.read_text())]
    for rule in rules:
        for pattern in rule.commands:
            if not any(rule.matches(pattern, command) for command in commands):
                yield f"no page shows the command of a rule: {pattern}"
        if not (ROOT / rule.covered_by).exists():
            yield f"there is no test {rule.covered_by}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, nargs="+")
    parser.add_argument("--rules", type=Path, required=True)
    parser.add_argument("--setup", type=Path, required=True,
                        help="a shell script that furnishes a page's folder")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    rules = [Rule(**rule)
             for rule in tomllib.loads(arguments.rules.read_text())["rule"]]
    problems = list(check_rules(rules, arguments.pages))
    for page in arguments.pages:
        problems += run_page(page, rules, arguments.setup.resolve(),
                             arguments.out.resolve() / page.stem)
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
