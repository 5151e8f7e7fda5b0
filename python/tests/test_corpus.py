"""Checks on real modules. `CORPUS` names a folder of them, and `PTXAS` the assembler."""

import os
import re
import struct
import subprocess
from pathlib import Path

import ptxkit
import pytest

pytestmark = pytest.mark.skipif("CORPUS" not in os.environ, reason="needs a corpus")


@pytest.fixture(scope="module")
def modules():
    return {path: ptxkit.load(path) for path in sorted(Path(os.environ["CORPUS"]).rglob("*.ptx"))}


def simple_reading(text, type):
    """The bits of a literal or of integer arithmetic, without the help of ptxkit."""
    if re.fullmatch(r"0[fF][0-9a-fA-F]{8}", text):
        return int(text[2:], 16)
    if re.fullmatch(r"0[dD][0-9a-fA-F]{16}", text):
        value = struct.unpack(">d", bytes.fromhex(text[2:]))[0]
    elif re.fullmatch(r"-?\d*(\.\d*|\d[eE])[-+eE\d]*", text):
        value = float(text)
    else:
        text = re.sub(r"\b0(\d+)", r"0o\1", text.replace("WARP_SZ", "32")).replace("U", "")
        value = eval(text, {"__builtins__": {}})
        return int(value != 0) if type == "pred" else value % 2 ** int(re.sub(r"\D", "", type))
    return int.from_bytes(struct.pack(">f" if type == "f32" else ">d", value))


def test_each_constant_agrees_with_a_simple_reading(modules):
    count = 0
    for path, module in modules.items():
        source = bytes(module)
        operands = (operand for inst in module.instructions for operand in inst.operands)
        for operand in (it for whole in operands for it in whole.elements or [whole]):
            if operand.kind == "constant":
                bits = simple_reading(source[slice(*operand.span)].decode(), operand.type)
                expected = ptxkit.resolved.Constant(bits, operand.type)
                assert operand.resolve() == expected, (path, operand.instruction)
                count += 1
    print(count, "constants")
    assert count


def assembles(module, folder):
    """`ptxas` has no code generator for 32-bit addresses, so its front end alone judges those."""
    number = module.target.removeprefix("sm_")
    number = number if int(number.rstrip("af")) >= 75 else "75"
    arch = f"-arch={'sm' if module.address_size == 64 else 'compute'}_{number}"
    (folder / "k.ptx").write_bytes(bytes(module))
    command = [os.environ["PTXAS"], arch, "-c", "k.ptx", "-o", "k.o"]
    return subprocess.run(command, cwd=folder).returncode == 0


def test_ptxas_takes_each_module_with_its_calls_inlined(root, modules, tmp_path):
    example = re.search(r"def inline_all.*?\n\n\n", (root / "docs/python.md").read_text(), re.S)
    names = {}
    exec(example[0], names)
    direct = inlined = 0
    for path, module in modules.items():
        edit, callees = module.edit(), {it: it.call_site.callee for it in module.find("Call")}
        direct += sum(isinstance(it, ptxkit.Function) and it.has_body for it in callees.values())
        if calls := [call for call in callees if edit.can_inline(call)]:
            for call in calls:
                edit.inline_call(call)
            for result in {edit.finish(), names["inline_all"](module)}:
                assert assembles(result, tmp_path), path
            inlined += len(calls)
    print(inlined, "of", direct, "calls")
    assert inlined > 0.99 * direct
