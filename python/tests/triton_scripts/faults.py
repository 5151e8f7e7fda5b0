"""Run by `pytest --ptxkit`. The name of each says how it ends."""

import contextlib

import pytest
import torch
import triton
import triton.language as tl
from kernels import double, elect, elect_knowingly


def test_fails_by_a_race():
    double[(2,)](torch.rand(256), torch.zeros(256), 256, BUG="race")


def test_passes_after_a_failure():
    double[(2,)](torch.rand(256), torch.zeros(256), 256)


def test_fails_though_it_catches_the_overrun():
    with contextlib.suppress(RuntimeError):
        double[(1,)](torch.rand(99), torch.zeros(99), 99, BUG="overrun")


def test_fails_though_it_skips():
    elect[(2,)](torch.zeros(1))
    pytest.skip()


def test_fails_by_an_assertion():
    @triton.jit(debug=True)
    def doubt():
        tl.device_assert(tl.program_id(0) == 0, "only one program")

    doubt[(2,)]()


def test_passes_with_a_comment():
    elect_knowingly[(2,)](torch.zeros(1))


@pytest.fixture
def elected():
    elect[(2,)](torch.zeros(1))


def test_errs_in_its_fixture(elected):
    pass
