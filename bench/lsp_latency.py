"""Measures `ptxkit lsp`: the time from an edit to its diagnostics, and the peak of its memory.

It reads the peak from /proc, so it needs Linux.
"""

import argparse
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from subprocess import PIPE
from typing import Any

OPENINGS = 3
PLACES = 11
KERNELS = 50_000
DOCUMENT = {"uri": "file:///bench.ptx"}
HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"


class Editor:
    """Starts a server for one text."""

    def __init__(self, ptxkit: str, text: str, has_nested_symbols: bool = True) -> None:
        self.server = subprocess.Popen([ptxkit, "lsp"], stdin=PIPE, stdout=PIPE)
        self.version = 0
        item = {**DOCUMENT, "languageId": "ptx", "version": 0, "text": text}
        self.opening = frame("textDocument/didOpen", {"textDocument": item})
        symbols = {"hierarchicalDocumentSymbolSupport": has_nested_symbols}
        capabilities = {"textDocument": {"documentSymbol": symbols}}
        self.exchange(frame("initialize", {"capabilities": capabilities}, id=0))

    def exchange(self, message: bytes) -> bytes:
        """Sends a message, and returns the next one from the server."""
        assert self.server.stdin and self.server.stdout
        self.server.stdin.write(message)
        self.server.stdin.flush()
        length = int(self.server.stdout.readline().split(b":")[1])
        self.server.stdout.readline()
        return self.server.stdout.read(length)

    def open(self) -> None:
        self.exchange(self.opening)

    def type(self, line: int, old: str, new: str) -> None:
        """Replaces the start of a line. Any text there must draw an error."""
        self.version += 1
        start, end = ({"line": line, "character": column} for column in (0, len(old)))
        params = {
            "textDocument": {**DOCUMENT, "version": self.version},
            "contentChanges": [{"range": {"start": start, "end": end}, "text": new}],
        }
        answer = json.loads(self.exchange(frame("textDocument/didChange", params)))
        found = answer["params"]["diagnostics"]
        assert any(it["severity"] == 1 for it in found) == bool(new)

    def close(self) -> int:
        """Returns the most bytes that the server has held."""
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        self.server.communicate()
        return 1024 * int(status.split("VmHWM:")[1].split()[0])


def frame(method: str, params: Any, **fields: int) -> bytes:
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def seconds(work: Callable[[], None]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def print_times(ptxkit: str, text: str) -> None:
    """It types in front of a `ret;` in functions that are spread evenly over the file."""
    returns = [n for n, line in enumerate(text.split("\n")) if line.strip() == "ret;"]
    openings, first, later = [], [], []
    for _ in range(OPENINGS):
        editor = Editor(ptxkit, text)
        openings.append(seconds(editor.open))
        for line in returns[:: max(1, len(returns) // PLACES)]:
            first.append(seconds(partial(editor.type, line, "", "membar.g")))
            for old, new in [("membar.g", "membar.gl"), ("membar.gl", "")]:
                later.append(seconds(partial(editor.type, line, old, new)))
        editor.close()
    opening = statistics.median(openings)
    print("| To the diagnostics | Median | Against opening | Slowest |\n|---|---|---|---|")
    rows = {"Opening": openings, "The first edit in a function": first, "A later edit": later}
    for name, runs in rows.items():
        median, slowest = statistics.median(runs), max(runs)
        print(
            f"| {name} | {1e3 * median:.1f} ms | {median / opening:.3f} | {1e3 * slowest:.1f} ms |"
        )


def print_memory(name: str, editor: Editor, method: str) -> None:
    editor.open()
    answer = editor.exchange(frame(f"textDocument/{method}", {"textDocument": DOCUMENT}, id=1))
    assert b'"result"' in answer[:100]
    peak, size = editor.close(), max(len(editor.opening), len(answer))
    print(f"| {name} | {peak / 1e6:.0f} MB | {size / 1e6:.1f} MB | {peak / size:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ptxkit", help="the command to measure")
    parser.add_argument("file", type=Path, help="a large module with no error")
    arguments = parser.parse_args()
    ptxkit = arguments.ptxkit
    text = arguments.file.read_text()
    if "ret;" not in map(str.strip, text.split("\n")):
        parser.error(f"{arguments.file} has no `ret;` to type in front of")
    print(f"A module of {len(text):,} bytes\n")
    print_times(ptxkit, text)

    print("\n| Request | Peak | Larger of input and output | Ratio |\n|---|---|---|---|")
    print_memory("Semantic tokens", Editor(ptxkit, text), "semanticTokens/full")
    body = "(.param .u64 p)\n{\n.reg .b32 %r<2>;\nret;\n}\n"
    kernels = HEADER + "".join(f".visible .entry k{n}{body}" for n in range(KERNELS))
    for shape, is_nested in [("Nested", True), ("Flat", False)]:
        editor = Editor(ptxkit, kernels, is_nested)
        print_memory(f"{shape} symbols of {KERNELS:,} kernels", editor, "documentSymbol")


if __name__ == "__main__":
    main()
