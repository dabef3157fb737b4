"""Reads the code blocks of the manual's Markdown pages."""

import re
from dataclasses import dataclass, field

# The groups are the block's language and its text.
FENCED = re.compile(r"^ *```(\S*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
SCRIPT_LANGUAGES = ("sh", "bash", "shell")
PROMPT = "$ "


@dataclass
class Command:
    """On one line, and without its comment."""
    text: str
    shown_output: list[str] = field(default_factory=list)


def has_open_quote(text: str) -> bool:
    return bool(re.search("['\"]", re.sub("'[^']*'|\"[^\"]*\"", "", text)))


def read_block(block: str, has_prompts: bool) -> list[Command]:
    commands: list[Command] = []
    is_open = False
    for line in filter(str.strip, block.splitlines()):
        if is_open:
            start = commands.pop().text.removesuffix("\\").rstrip()
            line = f"{start} {line.strip()}"
        elif has_prompts and not line.lstrip().startswith(PROMPT):
            commands[-1].shown_output.append(line)
            continue
        text = re.sub(r"(^| +)# .*", "", line.strip().removeprefix(PROMPT))
        if text:
            commands.append(Command(text))
        is_open = text.endswith("\\") or has_open_quote(text)
    return commands


def read_commands(page: str) -> list[Command]:
    """Those of shell scripts, and of any block that opens with a prompt."""
    commands = []
    for language, block in FENCED.findall(page):
        has_prompts = block.lstrip().startswith(PROMPT)
        if has_prompts or language in SCRIPT_LANGUAGES:
            commands += read_block(block, has_prompts)
    return commands
