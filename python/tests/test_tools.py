import ast
import keyword
import os
import pickle
import struct
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import ptxkit
import pytest


def command(*arguments):
    script = Path(sysconfig.get_path("scripts"), "ptxkit")
    return subprocess.run([script, *arguments], capture_output=True, text=True, check=False)


def test_check_reports_every_mistake(root):
    found = ptxkit.check((root / "samples/mistakes.ptx").read_bytes())
    assert [(each.line, each.code) for each in found] == [
        (14, "operand-type"),
        (15, "unknown-modifier"),
        (16, "missing-semicolon"),
        (17, "undeclared-name"),
    ]
    assert found[1].suggestions[0].replacement == ".global"


def test_a_module_can_be_checked_for_another_target(reduce):
    assert reduce.check() == []
    assert [found.code for found in reduce.check(header_target="sm_50")] == ["needs-target"]
    for found in (reduce.check(target="sm_50"), ptxkit.check(reduce.text, target="sm_50")):
        assert [each.code for each in found] == ["wrong-target"]
    with pytest.raises(ValueError, match="not a known target"):
        reduce.check(header_target="sm_5")


def test_a_syntax_error_prints_as_the_command_does(root):
    path = root / "samples/mistakes.ptx"
    with pytest.raises(ptxkit.ParseError) as caught:
        ptxkit.load(path)
    assert [found.code for found in caught.value.diagnostics] == ["missing-semicolon"]
    assert "scale" in caught.value.module
    assert str(caught.value) == command("parse", path).stderr.strip()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_missing_file_is_the_usual_error(tmp_path):
    for read in (ptxkit.load, ptxkit.extract):
        with pytest.raises(FileNotFoundError, match=r"missing\.ptx"):
            read(tmp_path / "missing.ptx")


def test_an_argument_of_the_wrong_type_is_named(tmp_path):
    with pytest.raises(TypeError, match=r"expected PTX as str or bytes, not \w*Path"):
        ptxkit.parse(tmp_path)
    with pytest.raises(TypeError, match="expected bytes or a path, not int"):
        ptxkit.extract(1)


def test_help_shows_what_the_stubs_say():
    stubs = ast.parse(Path(ptxkit.__file__).with_name("_native.pyi").read_text())
    nodes = [node for node in stubs.body if getattr(node, "name", None) in ptxkit.__all__]
    documented = {node.name: doc for node in nodes if (doc := ast.get_docstring(node))}
    assert documented == {node.name: getattr(ptxkit, node.name).__doc__ for node in nodes}


def test_every_modifier_and_operand_is_an_attribute_with_a_stub():
    stubs = ast.parse(Path(ptxkit.__file__).with_name("_fields.pyi").read_text())
    in_stubs = {node.name for node in stubs.body[-1].body}
    members = vars(ptxkit.Instruction)
    assert in_stubs == {name for name in members if type(members[name]).__name__ == "_Field"}
    assert "scope" in in_stubs
    own = ast.parse(Path(ptxkit.__file__).with_name("_native.pyi").read_text())
    [instruction] = [node for node in own.body if getattr(node, "name", None) == "Instruction"]
    hidden = {getattr(node, "name", None) for node in instruction.body} | {*keyword.kwlist}
    assert not in_stubs & hidden


def test_format_returns_what_it_was_given():
    source = ".entry k(){ret;}"
    assert ptxkit.format(source) == ".entry k()\n{\n    ret;\n}\n"
    assert ptxkit.format(source.encode()) == ptxkit.format(source).encode()


def test_explain():
    assert "sm_80" in ptxkit.explain("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32")
    with pytest.raises(ValueError, match="atom"):
        ptxkit.explain("atmo")


@pytest.fixture
def fatbin(saxpy):
    payload = bytes(saxpy).ljust(len(bytes(saxpy)) // 8 * 8 + 8, b"\0")
    entry = struct.pack("<HHIQIIHHI", 1, 0x101, 64, len(payload), 0, 0, 0, 8, 80).ljust(64, b"\0")
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, 64 + len(payload)) + entry + payload


def test_extract_reads_bytes_and_files(saxpy, fatbin, tmp_path):
    (tmp_path / "k.fatbin").write_bytes(fatbin)
    for binary in (fatbin, tmp_path / "k.fatbin"):
        [found] = ptxkit.extract(binary)
        assert (found.ptx, found.target, found.version) == (bytes(saxpy), "sm_80", "8.0")
    with pytest.raises(ValueError, match="offset"):
        list(ptxkit.extract(fatbin[:100]))


def test_extract_reads_the_libraries_of_a_wheel(saxpy, fatbin, tmp_path):
    path = tmp_path / "k.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        wheel.writestr("k/__init__.py", "")
        wheel.writestr("k/k.fatbin", fatbin)
    for binary in (path, path.read_bytes()):
        [found] = ptxkit.extract(binary)
        assert (found.ptx, found.inner_file) == (bytes(saxpy), "k/k.fatbin")
    with pytest.raises(ValueError, match="zip archive"):
        ptxkit.extract(path.read_bytes()[:100])


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="it needs a terminal")
@pytest.mark.parametrize(
    "arguments",
    [
        "cfg",
        "check --deny all",
        "diff other.ptx",
        "fmt",
        "fmt --check",
        "info --by-line",
        "link",
        "parse",
        "parse --format ptx",
        "retarget --target sm_86",
        "slice --kernel k",
    ],
)
def test_no_command_hands_the_control_characters_of_its_input_to_a_terminal(arguments, tmp_path):
    text = """.version 8.0 .target sm_80 .address_size 64 .file 1 "TITLE" // TITLE
        .entry k() { .loc 1 1 1
        .pragma "TITLE"; ret; }"""
    (tmp_path / "k.ptx").write_text(text.replace("TITLE", "\x1b]0;title\x07"))
    (tmp_path / "other.ptx").write_text(text)
    ours, terminal = os.openpty()
    line = [sys.executable, "-m", "ptxkit", *arguments.split(), "k.ptx"]
    subprocess.run(line, stdout=terminal, stderr=terminal, cwd=tmp_path, check=False)
    os.write(terminal, b"END")
    shown = b""
    while not shown.endswith(b"END"):
        shown += os.read(ours, 4096)
    os.close(terminal)
    os.close(ours)
    assert b"title" in shown
    assert b"\x1b]" not in shown
    assert b"\x07" not in shown


def test_the_command_is_installed(root):
    assert command("--version").stdout == f"ptxkit {ptxkit.__version__}\n"
    assert command("check", root / "samples/saxpy.ptx").returncode == 0
    assert command("check", root / "samples/mistakes.ptx").returncode == 1
    assert subprocess.run([sys.executable, "-m", "ptxkit"], capture_output=True).returncode == 2
