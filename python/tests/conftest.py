from pathlib import Path

import ptxkit
import pytest


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture
def saxpy(root):
    return ptxkit.load(root / "samples/saxpy.ptx")


@pytest.fixture
def reduce(root):
    return ptxkit.load(root / "samples/reduce.ptx")


@pytest.fixture
def atom(reduce):
    return next(inst for inst in reduce["reduce"] if inst.family == "Atom")
