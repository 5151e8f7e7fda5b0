"""The PTX of a compiled kernel, with line information that can be trusted."""

from __future__ import annotations

import os
import re
from importlib import import_module
from pathlib import Path
from typing import Any

INLINE_ASM = re.compile(r"// begin inline asm.*?// end inline asm", re.DOTALL)
LOC = re.compile(r"^\s*?\.loc\s+(\d+).*", re.MULTILINE)
FILE = re.compile(r'(\.file\s+(\d+)\s+")([^"\n]*)')

# Triton cuts the names of its files there.
MAX_NAME = 150


def read_ptx(source: Any, metadata: Any) -> str:
    cache = import_module("triton.runtime.cache").get_cache_manager(metadata.hash)
    path = cache.get_file(f"{source.name[:MAX_NAME]}.ptx")
    if path is None:
        raise LookupError(f"its cache has no PTX for `{source.name}`")
    # LLVM counts the lines of an `asm` as if they were lines of the source.
    ptx = INLINE_ASM.sub(lambda asm: LOC.sub("", asm[0]), Path(path).read_text())
    function = getattr(getattr(source, "fn", None), "fn", None)
    return moved_to(ptx, function.__code__.co_filename) if function else ptx


def moved_to(ptx: str, path: str) -> str:
    """The cache ignores where a kernel is, so its PTX may name the files of another checkout."""
    first = LOC.search(ptx)
    old = next((it[3] for it in FILE.finditer(ptx) if first and it[2] == first[1]), None)
    if old is None or not (path.isascii() and path.isprintable()) or {'"', "\\"} & set(path):
        return ptx

    def move(file: re.Match[str]) -> str:
        relative = os.path.relpath(file[3] or ".", os.path.dirname(old) or ".")
        beside = os.path.normpath(os.path.join(os.path.dirname(path), relative))
        return file[1] + (path if file[3] == old else beside if os.path.exists(beside) else file[3])

    return ptx if old == path else FILE.sub(move, ptx)
