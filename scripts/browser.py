"""Drives headless Chromium through pipes, to test the HTML report."""

import base64
import json
import os
import select
import shutil
import subprocess
from pathlib import Path
from typing import Any, Optional

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


class Browser:
    """One tab, spoken to by the DevTools protocol."""

    def __init__(self, profile: Path):
        # Chromium reads commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh",
             str(CHROMIUM), "--headless", "--disable-gpu", "--disable-quic",
             "--no-first-run", "--disable-background-networking",
             "--disable-component-update", "--disable-sync",
             *(["--no-sandbox"] if os.geteuid() == 0 else []),
             f"--user-data-dir={profile}", "--remote-debugging-pipe"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, bufsize=0)
        self.unread = b""
        self.events: list[str] = []
        self.session: Optional[str] = None
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True,
                                 **target)["sessionId"]
        self.call("Page.enable")

    def receive(self) -> Any:
        assert self.process.stdout
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], 120)[0]
            data = self.process.stdout.read(1 << 20) if ready else b""
            assert data, "Chromium does not answer"
            self.unread += data
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        self.events.append(message.get("method", ""))
        return message

    def call(self, method: str, **params: Any) -> Any:
        assert self.process.stdin
        session = {"sessionId": self.session} if self.session else {}
        self.process.stdin.write(json.dumps(
            {"id": 1, "method": method, "params": params, **session}
        ).encode() + b"\0")
        while "id" not in (message := self.receive()):
            pass
        assert "error" not in message, message
        return message["result"]

    def open(self, address: str) -> None:
        """Loads the page afresh, even if only the fragment is new."""
        for url in ["about:blank", address]:
            self.events.clear()
            self.call("Page.navigate", url=url)
            while "Page.loadEventFired" not in self.events:
                self.receive()

    def run(self, script: str) -> Any:
        result = self.call("Runtime.evaluate", expression=script,
                           returnByValue=True, awaitPromise=True,
                           userGesture=True)
        assert "exceptionDetails" not in result, result
        return result["result"].get("value")

    def save_picture(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(
            self.call("Page.captureScreenshot")["data"]))

    def close(self) -> None:
        self.process.terminate()
        self.process.communicate()
