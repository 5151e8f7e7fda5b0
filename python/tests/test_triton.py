"""`ptxkit run` on Triton scripts, and the plug-in for pytest. Each runs in a process of its own."""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

needs_triton = pytest.mark.skipif(
    not all(map(importlib.util.find_spec, ["torch", "triton"])), reason="needs Triton and PyTorch"
)


@pytest.fixture(autouse=True)
def scripts(tmp_path, monkeypatch):
    """Each test has its own copy, though Triton's cache names the files of the first."""
    shutil.copytree(Path(__file__).with_name("triton_scripts"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def python(*arguments, **variables):
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)


def run(script, *flags, **variables):
    """The process, and the findings."""
    Path("script.py").write_text(script)
    report = ["--format", "json", "--output", "found.json"]
    done = python("ptxkit", "run", *flags, *report, "script.py", "--own", **variables)
    return done, [json.loads(line) for line in Path("found.json").read_text().splitlines()]


def launching(*lines):
    return "\n".join(["import os, torch", "from kernels import *", *lines])


def assert_at(finding, mark):
    frame = finding["source"][0]
    assert Path(frame["file"]).samefile("kernels.py")
    assert Path("kernels.py").read_text().splitlines()[frame["line"] - 1].endswith(f"# {mark}")


def test_a_script_runs_as_under_python():
    Path("site").mkdir()
    Path("site/sitecustomize.py").write_text("print('own')")
    script = "import sys; print(__name__, sys.argv, 'ptxkit' in sys.modules); sys.exit(7)"
    done, found = run(script, PYTHONPATH="site")
    assert done.stdout.endswith("own\nown\n__main__ ['script.py', '--own'] False\n")
    assert (done.returncode, found) == (7, [])


def test_a_triton_that_does_not_fit_is_named():
    Path("triton.py").write_text("__version__ = '9.1'")
    done, [problem] = run("import triton")
    assert done.returncode == 2
    assert re.match(r"Triton 9\.1 does not fit .* tested with Triton 3", problem["message"])


def test_the_plug_in_is_idle_without_its_flag():
    test = "def test(): assert not {'ptxkit', 'triton'} & set(__import__('sys').modules)"
    Path("test_idle.py").write_text(test)
    assert python("pytest", "test_idle.py").returncode == 0
    done = python("pytest", "--ptxkit=sm_9", "test_idle.py")
    assert (done.returncode, "--ptxkit: " in done.stderr) == (4, True)


@needs_triton
def test_an_overrun_ends_the_script_at_its_line():
    launch = "double[(1,)](torch.rand(99), torch.zeros(99), 99, BUG='overrun')"
    done, [found] = run(launching(launch, "print('after')"), TRITON_INTERPRET="1")
    assert (done.returncode, done.stdout, found["code"]) == (1, "", "out-of-bounds")
    assert "the storage of `src` (396 bytes)" in json.dumps(found)
    assert_at(found, "overrun")


@needs_triton
def test_a_race_of_two_processes_is_told_once_after_a_crash():
    launch = "double[(2,)](torch.rand(256), torch.zeros(256), 256, BUG='race')"
    script = launching(launch, "if os.fork(): os.wait(); os.abort()", launch)
    done, [found] = run(script, "--gpu", "sm_90a")
    assert (done.returncode, found["code"]) == (134, "global-race")
    assert found["notes"][-1] == "this happened 256 times"
    assert_at(found, "race")


@needs_triton
def test_the_flags_reach_the_launch():
    script = launching("elect[(9,)](winner := torch.zeros(1))", "print(int(winner))")
    done, found = run(script, "--allow", "global-race")
    assert (done.returncode, done.stdout, found) == (0, "8\n", [])
    done, found = run(script, "--no-checks")
    assert (done.returncode, found) == (0, [])
    script = launching("wait_for[(1,)](torch.zeros(1, dtype=torch.int32))")
    done, [found] = run(script, "--seed", "5")
    assert (done.returncode, found["code"]) == (1, "deadlock")
    assert "under seed 5" in str(found["notes"])
    done, [found] = run(script, "--budget", "1")
    assert (done.returncode, found["code"]) == (2, "budget-exhausted")


@needs_triton
@pytest.mark.parametrize("gpu", ["sm_80", "sm_90a"])
def test_launches(gpu):
    done = python("pytest", f"--ptxkit={gpu}", "launches.py")
    assert done.returncode == 0, done.stdout


@needs_triton
@pytest.mark.parametrize("workers", ["0", "2"])
def test_the_plug_in_fails_the_test_that_launched(workers):
    pytest.importorskip("xdist")
    done = python("pytest", "--ptxkit", "sm_90a", "-n", workers, "-rA", "faults.py")
    ends = re.findall(r"(?m)^([A-Z]+) faults.py::test_([a-z]+)", done.stdout)
    expected = [("ERROR", "errs"), *[("FAILED", "fails")] * 4, *[("PASSED", "passes")] * 2]
    assert sorted(ends) == expected, done.stdout
    for words in ["[global-race]", "[out-of-bounds]", "only one program", "kernels.py:13"]:
        assert words in done.stdout


@needs_triton
def test_a_launch_at_import_fails_the_collection():
    Path("test_early.py").write_text(launching("elect[(2,)](torch.zeros(1))", "def test(): pass"))
    done = python("pytest", "--ptxkit=sm_80", "test_early.py")
    assert (done.returncode, "[global-race]" in done.stdout) == (2, True)
    Path("ptxkit.toml").write_text("allow = ['global-race']")
    assert python("pytest", "--ptxkit=sm_80", "test_early.py").returncode == 0
