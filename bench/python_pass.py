"""Times counting a module's global loads with the Python package, beside a regular expression."""

import argparse
import re
import timeit
from collections.abc import Callable
from pathlib import Path

import ptxkit

# It takes the modifiers in any order, as ptxkit does.
GLOBAL_LOAD = re.compile(r"\s*(?:@!?\S+\s+)?ld(?:\.[\w:]+)*\.global\b")


def by_regex(text: str) -> int:
    return sum(1 for line in text.splitlines() if GLOBAL_LOAD.match(line))


def by_loop(module: ptxkit.Module) -> int:
    return sum(
        1 for each in module for inst in each if inst.family == "Ld" and inst.space == "global"
    )


def by_find(module: ptxkit.Module) -> int:
    return len(module.find("Ld", space="global"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--runs", type=int, default=15, help="the best of this many counts")
    arguments = parser.parse_args()
    text = arguments.file.read_text(encoding="utf-8", errors="replace")
    module = ptxkit.parse(text)
    passes: dict[str, Callable[[], int]] = {
        "regular expression": lambda: by_regex(text),
        "parse and loop": lambda: by_loop(ptxkit.parse(text)),
        "parse and find": lambda: by_find(ptxkit.parse(text)),
        "loop alone": lambda: by_loop(module),
        "find alone": lambda: by_find(module),
    }
    print(f"{len(text) / 1e6:.1f} MB, {len(module.instructions)} instructions")
    for name, count in passes.items():
        seconds = min(timeit.repeat(count, number=1, repeat=arguments.runs))
        print(f"{name:20}{seconds * 1000:9.1f} ms{count():9} loads")


if __name__ == "__main__":
    main()
