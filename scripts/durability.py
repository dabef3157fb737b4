#!/usr/bin/python3
"""Kills a campaign and fills its disk, and checks that nothing is lost."""

import argparse
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Optional, Sequence

from campaigns import FAULTY, LIBRARIES, read_json, read_whole_findings
from harness import ASSAY, Argument, assay

# Lets an ordinary user mount a small file system that no one else sees.
UNSHARE = ["unshare", "--map-root-user", "--mount"]


def kill_at_rename(number: int) -> dict[str, str]:
    """An environment in which a process dies before its Nth rename."""
    return {**os.environ, "KILL_AT_RENAME": str(number),
            "LD_PRELOAD": str(LIBRARIES / "AssayKillAtRename.so")}


def list_session(session: int) -> list[int]:
    members = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(fields[3]) == session and fields[0] != "Z":
            members.append(int(path.parent.name))
    return members


def check_no_survivors(session: int) -> None:
    deadline = time.monotonic() + 10
    while list_session(session) and time.monotonic() < deadline:
        time.sleep(0.02)
    survivors = list_session(session)
    for process in survivors:
        os.kill(process, signal.SIGKILL)
    assert not survivors, "workers outlived their campaign"


class Campaign:
    """Runs one command again and again, and remembers what it has found."""

    def __init__(self, folder: Path, flags: Sequence[Argument]):
        self.folder = folder
        self.command = [str(word) for word in
                        [ASSAY, "fuzz", *flags, "--seed", 1, "--out", folder]]
        self.counts: dict[str, int] = {}
        self.programs = 0

    def start(self, *flags: str, environment: Optional[dict[str, str]] = None
              ) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [*self.command, *flags], env=environment, start_new_session=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def finish(self, process: "subprocess.Popen[str]") -> str:
        """Checks the folder once the process has ended; gives its output."""
        try:
            process.wait(timeout=300)
        finally:
            process.kill()
            check_no_survivors(process.pid)
        output = process.communicate()[0]
        records = read_whole_findings(self.folder)
        for signature in re.findall(r"^new: +(\S+)", output, re.MULTILINE):
            self.counts.setdefault(signature, 1)
        for signature, count in self.counts.items():
            assert signature in records, f"{signature} is lost"
            assert records[signature]["count"] >= count, signature
        self.counts = {signature: record["count"] for signature, record
                       in records.items() if record["reduced"]}
        if (self.folder / "summary.json").exists():
            programs = read_json(self.folder / "summary.json")["programs"]
            assert programs >= self.programs
            self.programs = programs
        return output

    def resume(self) -> None:
        """Checks that a run which is left alone goes on and tidies up."""
        before = self.programs
        process = self.start("--programs", "5")
        output = self.finish(process)
        assert process.returncode == 1, output
        assert self.programs == before + 5
        assert len(self.counts) == len(read_whole_findings(self.folder)) > 0


def kill_often(campaign: Campaign, kills: int, max_seconds: float) -> None:
    """Every other kill is aimed between two writes, which time rarely hits."""
    rng = random.Random(kills)
    for number in range(kills):
        if number % 2:
            process = campaign.start(
                environment=kill_at_rename(rng.randint(1, 40)))
        else:
            process = campaign.start()
            time.sleep(rng.uniform(0, max_seconds))
            process.kill()
        output = campaign.finish(process)
        assert process.returncode == -signal.SIGKILL, output
    campaign.resume()


def fill_disk(campaign: Campaign, spare_kilobytes: Sequence[int]) -> None:
    """Needs the right to mount."""
    disk = campaign.folder.parent
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", disk],
                   check=True)
    try:
        campaign.resume()
        for kilobytes in spare_kilobytes:
            status = os.statvfs(disk)
            room = status.f_bavail * status.f_frsize - 1024 * kilobytes
            (disk / "ballast").write_bytes(b"." * room)
            process = campaign.start()
            output = campaign.finish(process)
            assert process.returncode == 2, output
            assert re.search("is full|No space left", output), output
            (disk / "ballast").unlink()
            assert assay("report", campaign.folder).returncode == 0
        campaign.resume()
    finally:
        subprocess.run(["umount", disk], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=["kills", "disk"])
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--planted", action="store_true",
                        help="fuzz a planted fault rather than MLIR")
    parser.add_argument("--unshared", action="store_true",
                        help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.trial == "disk" and not arguments.unshared:
        os.execvp(UNSHARE[0],
                  [*UNSHARE, sys.executable, *sys.argv, "--unshared"])

    with tempfile.TemporaryDirectory() as folder:
        campaign = Campaign(Path(folder) / "campaign",
                            FAULTY if arguments.planted else ["--jobs", 2])
        if arguments.trial == "kills":
            kill_often(campaign, arguments.rounds, max_seconds=4)
        else:
            # A campaign sets 512 KB aside when it starts.
            fill_disk(campaign, [0, *range(516, 516 + 12 * arguments.rounds,
                                           12)][:arguments.rounds])
    print(f"{arguments.rounds} rounds, {campaign.programs} programs, "
          f"{len(campaign.counts)} findings, none lost")


if __name__ == "__main__":
    main()
