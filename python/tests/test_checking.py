import ptxkit
import pytest

UNDEFINED = ".version 8.0 .target sm_80 .address_size 64 .extern .func f(); .entry k() { call f; }"
SHORT_ROW = ".version 8.0 .target sm_80 .address_size 64 .global .u8 t[2][2] = {{1}, {2, 3}};"


def found(diagnostics):
    return [(each.code, each.severity) for each in diagnostics]


def test_the_options_are_the_flags_of_the_command(saxpy):
    assert not any(each.is_error for each in ptxkit.check(UNDEFINED))
    assert any(each.is_error for each in ptxkit.check(UNDEFINED, standalone=True))
    assert found(ptxkit.check(SHORT_ROW)) == [("short-row", "warning")]
    assert found(ptxkit.check(SHORT_ROW, deny=["suspicious"])) == [("short-row", "error")]
    assert ptxkit.check(SHORT_ROW, allow="short-row", cuda=None, block=(16, 8)) == []
    assert [each.code for each in saxpy.check(cuda="11.0")] == ["needs-cuda"]
    assert [each.code for each in saxpy.check(arch=["sm_75", "sm_90"])] == ["wrong-target"]


def test_a_bad_option_is_named():
    with pytest.raises(TypeError, match="unknown option `denny`"):
        ptxkit.check(UNDEFINED, denny="all")
    with pytest.raises(ValueError, match="short-row"):
        ptxkit.check(UNDEFINED, deny="short-rwo")


def test_configuration_is_found_from_a_path(tmp_path, monkeypatch):
    (tmp_path / "ptxkit.toml").write_text("deny-warnings = true\ndeny = ['short-row']")
    (tmp_path / "k.ptx").write_text(SHORT_ROW)
    monkeypatch.chdir(tmp_path)
    assert not ptxkit.check(SHORT_ROW)[0].is_error
    assert ptxkit.check(SHORT_ROW, path="new.ptx")[0].is_error
    assert ptxkit.check(SHORT_ROW, config="ptxkit.toml")[0].is_error
    assert not ptxkit.check_file("k.ptx", warn="short-row").passed
    assert ptxkit.check_file("k.ptx", isolated=True).passed


def test_only_certain_fixes_are_applied(root):
    path = root / "samples/mistakes.ptx"
    before = ptxkit.check_file(path)
    certain = [each for each in before.diagnostics if any(s.is_certain for s in each.suggestions)]
    after = ptxkit.check_file(path, fix=True)
    assert 0 < after.fixes == len(certain) < len(before.diagnostics)
    assert path.read_bytes() == before.source != after.source


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("k.cu", '__device__ void f() { asm volatile("membar.gll;"); }'),
        ("k.rs", '#[cfg(target_arch = "nvptx64")] unsafe fn f() { asm!("bar.sync.gll 0;"); }'),
        (
            "k.py",
            'tl.inline_asm_elementwise("mov.b33 $0, $1;", "=r,r", [x], tl.int32, True, 1)',
        ),
    ],
)
def test_inline_ptx_is_checked_in_its_host_file(tmp_path, name, source):
    (tmp_path / name).write_text("\n" + source)
    [error] = ptxkit.check_file(tmp_path / name).diagnostics
    assert (error.code, error.line) == ("unknown-modifier", 2)
    assert f"{name}:2" in str(error)


def test_included_files_are_checked_as_the_command_checks_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "k.cu").write_text('#include "a.impl"\n#include "b.impl"')
    (tmp_path / "a.impl").write_text('#include "b.impl"\n#include "k.cu"\n#include "c.impl"')
    (tmp_path / "b.impl").write_text('__device__ void f() { asm volatile("membar.gl;"); }')
    (tmp_path / "c.impl").write_text('__device__ void g() { asm volatile("membar.gll;"); }')
    report = ptxkit.check_file("k.cu")
    assert (report.passed, report.diagnostics, report.gaps) == (False, [], [])
    assert {name: (it.passed, it.checked) for name, it in report.included.items()} == {
        "a.impl": (True, 0),
        "b.impl": (True, 1),
        "c.impl": (False, 1),
    }
    assert "c.impl:1" in str(report.included["c.impl"].diagnostics[0])
    assert not ptxkit.check_source('#include "c.impl"', path="new.cu").passed

    (tmp_path / "ptxkit.toml").write_text("exclude = ['c.impl']")
    report = ptxkit.check_file("k.cu")
    assert report.passed
    assert [gap.reason.partition(",")[0] for gap in report.gaps] == ["c.impl was not checked"]
