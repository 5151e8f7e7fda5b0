"""Times `ptxkit lsp` from an edit to its diagnostics, beside `ptxkit check` on the same file."""

import argparse
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

RUNS = 101
DOCUMENT = {"uri": "file:///bench.ptx"}


class Editor:
    """Has one file open, and types on the line of its last `ret;`."""

    def __init__(self, ptxkit: str, text: str) -> None:
        self.server = subprocess.Popen([ptxkit, "lsp"], stdin=PIPE, stdout=PIPE)
        self.line = text.count("\n", 0, text.rindex("ret;"))
        self.typed = ""
        self.version = 0
        self.exchange("initialize", {"capabilities": {}}, id=0)
        item = {**DOCUMENT, "languageId": "ptx", "version": 0, "text": text}
        self.exchange("textDocument/didOpen", {"textDocument": item})

    def exchange(self, method: str, params: object, **fields: int) -> Any:
        """Sends a message, and returns the next one from the server."""
        assert self.server.stdin and self.server.stdout
        message = {"jsonrpc": "2.0", "method": method, "params": params, **fields}
        body = json.dumps(message).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()
        length = int(self.server.stdout.readline().split(b":")[1])
        self.server.stdout.readline()
        return json.loads(self.server.stdout.read(length))

    def cursor(self) -> dict[str, int]:
        return {"line": self.line, "character": len(self.typed)}

    def type(self, text: str) -> Any:
        """Replaces what was typed before, and returns the diagnostics."""
        replaced = {"start": {"line": self.line, "character": 0}, "end": self.cursor()}
        self.typed = text
        self.version += 1
        params = {
            "textDocument": {**DOCUMENT, "version": self.version},
            "contentChanges": [{"range": replaced, "text": text}],
        }
        return self.exchange("textDocument/didChange", params)["params"]["diagnostics"]

    def toggle_fault(self) -> None:
        is_faulty = not self.typed
        assert bool(self.type("membar.gll;" if is_faulty else "")) == is_faulty

    def complete(self) -> None:
        params = {"textDocument": DOCUMENT, "position": self.cursor()}
        assert self.exchange("textDocument/completion", params, id=1)["result"]["items"]


def print_times(works: dict[str, Callable[[], object]]) -> None:
    """The works take turns, so that other load on the machine hits them alike."""
    times: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(RUNS):
        for name, work in works.items():
            start = time.perf_counter()
            work()
            times[name].append(1000 * (time.perf_counter() - start))
    for name, runs in times.items():
        print(f"| {name} | {min(runs):.1f} ms | {statistics.median(runs):.1f} ms |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a module with no errors or warnings")
    parser.add_argument("--ptxkit", default="ptxkit", help="the command to time")
    arguments = parser.parse_args()
    text = arguments.file.read_text()
    if "ret;" not in text:
        parser.error(f"{arguments.file} has no `ret;` to type in front of")
    editor = Editor(arguments.ptxkit, text)
    check = [arguments.ptxkit, "check", arguments.file]

    print(f"| {arguments.file.stat().st_size:,} bytes | Best | Median |\n|---|---|---|")
    print_times(
        {
            "`ptxkit check`": lambda: subprocess.check_call(check, stderr=DEVNULL),
            "From an edit to its diagnostics": editor.toggle_fault,
        }
    )
    for start in ["ld.", "mma.sync.aligned."]:
        editor.type(start)
        print_times({f"Completion after `{start}`": editor.complete})
    editor.server.communicate()


if __name__ == "__main__":
    main()
