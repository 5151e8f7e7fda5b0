#!/usr/bin/env python3
"""CPU time of each kind of edit, made to every kernel of a module, at one size and ten times that.

It needs the Python package. The exit status is 1 if an edit grows far faster than the module.
"""

import argparse
import sys
import time
from collections.abc import Callable

import ptxkit
from ptxkit import Edit, Function, Variable

MAX_RATIO = 25
# Below this, a ratio of times says more about the clock than about the program.
MIN_SECONDS = 0.02
# The best run counts, since a busy machine makes any of them slower.
RUNS = 3

PARAM = Variable("param", "u32", "extra")
EDITS: dict[str, Callable[[Edit, Function], object]] = {
    "rename": lambda edit, kernel: edit.rename(kernel.name, kernel.name + "_new"),
    "insert_before": lambda edit, kernel: edit.insert_before(kernel.instructions[0], "membar.gl;"),
    "insert_at_entry": lambda edit, kernel: edit.insert_at_entry(kernel, "membar.gl;"),
    "insert_at_exits": lambda edit, kernel: edit.insert_at_exits(kernel, "membar.gl;"),
    "replace": lambda edit, kernel: edit.replace(kernel.instructions[0], "membar.gl;"),
    "remove": lambda edit, kernel: edit.remove(kernel.instructions[0]),
    "set_modifiers": lambda edit, kernel: edit.set_modifiers(kernel.instructions[0], type="b32"),
    "add_register": lambda edit, kernel: edit.add_register(kernel, "u32"),
    "add_label": lambda edit, kernel: edit.add_label(kernel.instructions[0]),
    "add_param": lambda edit, kernel: edit.add_param(kernel, PARAM),
    "add_variable": lambda edit, kernel: edit.add_variable(
        Variable("global", "u32", kernel.name + "_count")
    ),
    "add_function": lambda edit, kernel: edit.add_function(f".func {kernel.name}_f() {{}}"),
    "map_operands": lambda edit, kernel: edit.map_operands(kernel, lambda it: it.value and 2),
    "clone_body": lambda edit, kernel: edit.insert_at_entry(kernel, edit.clone_body(kernel)),
    "inline_call": lambda edit, kernel: edit.inline_call(kernel.instructions[1]),
}


def seconds(kernels: int, change: Callable[[Edit, Function], object]) -> float:
    code = ".reg .b32 x; mov.u32 x, 1; call f, (x); ret;"
    body = "".join(f".entry k{n}() {{ {code} }}\n" for n in range(kernels))
    header = ".version 9.0\n.target sm_90\n.address_size 64\n.func f(.param .b32 x) { ret; }\n"
    module = ptxkit.parse(header + body)
    start = time.process_time()
    edit = module.edit()
    for kernel in module.kernels:
        change(edit, kernel)
    edit.finish()
    return time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kernels", type=int, default=50_000, help="the larger size")
    kernels = parser.parse_args().kernels
    print("| Edit | Time, N/10 | Time, N |\n|---|--:|--:|")
    status = 0
    for name, change in EDITS.items():
        small = min(seconds(kernels // 10, change) for _ in range(RUNS))
        large = min(seconds(kernels, change) for _ in range(RUNS))
        print(f"| `{name}` | {small:.3f} s | {large:.3f} s |", flush=True)
        if large > MAX_RATIO * max(small, MIN_SECONDS):
            print(f"not linear: {name}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
